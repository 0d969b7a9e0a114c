"""The public board and the player's own page."""

from contextlib import suppress
from datetime import date
from itertools import chain
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import push_url

from accounts.limits import Limit, runs_in, spend
from accounts.preferences import DRAWS, GRADES
from accounts.visitors import player_of
from games.features.boards import bank, habits, progress, rankings, record
from games.features.daily import picking, results
from games.features.daily.days import DAY
from games.features.daily.record import DailyRecord
from games.features.daily.today import daily_record_of
from games.models import Game, Tally
from games.models.ruled import STANDARD_RULES
from games.models.tallies import ALL_TIME, month_number
from games.solver import Grade

FIRST_WINNERS = 3
_LISTS = ("page", "streaks", "winners")


def _page(request: HttpRequest, name: str) -> int:
    text = request.GET.get(name, "").strip()
    return max(1, int(text)) if text.isdecimal() and len(text) < 7 else 1


@require_safe
def board(request: HttpRequest) -> HttpResponse:
    if request.GET.keys() == {"streaks"}:
        return _boards(request, "boards/streaks.html", {}, {})
    player = player_of(request)
    tallies, usual = record.tallies(player), player.preferences
    shown = max(
        tallies,
        key=lambda tally: (
            tally.slug == request.GET.get("show"),
            tally.dealt > 0,
            (tally.kind, tally.draw) == (usual.kind, usual.draw),
        ),
    )
    ranks = rankings.won_of_dealt(player, shown.kind, shown.draw, _page(request, "page"))
    context = {"tallies": tallies, "shown": shown, "ranks": ranks}
    return _boards(request, "boards/board.html", {"show": shown.slug}, context)


@require_safe
def clean_board(request: HttpRequest) -> HttpResponse:
    player, asked = player_of(request), request.GET
    usual = player.preferences
    draw = int(asked["draw"]) if asked.get("draw", "") in map(str, DRAWS) else usual.draw
    grade = asked["grade"] if asked.get("grade") in list(Grade) else usual.grade
    month = _month(asked.get("month", ""))
    number = month_number(month) if month else ALL_TIME
    context = {
        "own": rankings.own_clean_tally(player, draw, grade, number),
        "grades": GRADES,
        "ranks": rankings.clean_wins(player, draw, grade, number, _page(request, "page")),
        "draws": DRAWS,
        "month": month,
        "offered_month": month or _month(""),
        "months": _months_around(month) if month else None,
    }
    view = {"draw": draw, "grade": grade, "month": f"{month:%Y-%m}" if month else "all"}
    return _boards(request, "boards/board_clean.html", view, context)


def _month(text: str) -> date | None:
    """The month in a query, or None for all time. Any other text means this month."""
    with suppress(ValueError):
        return None if text == "all" else date.fromisoformat(f"{text}-01")
    return timezone.now().date().replace(day=1)


def _months_around(month: date) -> dict[str, date | None]:
    """The months before and after, from the first clean win until now."""
    this_month = timezone.now().date().replace(day=1)
    first = rankings.first_clean_month() or this_month
    return {
        "earlier": min(month - DAY, this_month).replace(day=1) if month > first else None,
        "later": max(month + 31 * DAY, first).replace(day=1) if month < this_month else None,
    }


def _day(text: str, daily_record: DailyRecord) -> date:
    """The date of the daily's board. Anything that is no date with a deal means today."""
    with suppress(ValueError):
        if _has_deal(day := date.fromisoformat(text), daily_record):
            return day
    return daily_record.today


def _has_deal(day: date, daily_record: DailyRecord) -> bool:
    # The past week always has its deals, which spares most requests a query.
    first_day = daily_record.today - picking.PAST_DAYS * DAY
    if day < first_day:
        first_day = picking.first_day(daily_record.today)
    return daily_record.can_open(day, first_day)


def _boards(
    request: HttpRequest, template: str, view: dict[str, Any], context: dict[str, Any]
) -> HttpResponse:
    """Render the page of boards. `view` is the query that leads anyone to this very board."""
    player, daily_record = player_of(request), daily_record_of(request)
    results.recount_due_streaks()
    day = _day(request.GET.get("day", ""), daily_record)
    if day != daily_record.today:
        view = view | {"day": day.isoformat()}
    # A list that the query names is shown whole.
    pages = {name: _page(request, name) for name in _LISTS if name in request.GET}
    is_front = template == "boards/board.html"
    context |= {"player": player, "daily_record": daily_record, "view": view, "paged": view | pages}
    if "streaks" in pages:
        context["streaks"] = rankings.longest_streaks(player, pages["streaks"])
    if is_front or "winners" in pages or "day" in request.GET:
        size = 10 if "winners" in pages else FIRST_WINNERS
        around = {"earlier": day - DAY, "later": day + DAY}
        context |= {
            "winners": rankings.daily_winners(player, day, pages.get("winners", 1), size),
            "day": day,
            "days": {name: each for name, each in around.items() if _has_deal(each, daily_record)},
        }
    response = render(request, template, context)
    return push_url(response, f"{request.path}?{urlencode(context['paged'])}")


@require_safe
def own_page(request: HttpRequest) -> HttpResponse:
    player, daily_record = player_of(request), daily_record_of(request)
    page = _page(request, "page")
    summaries = record.summaries(player)
    figures, every = record.figures(player, summaries), progress.series_of(summaries)
    charted = [series for series in every if not series.needs]
    asked = (series for series in charted if series.slug == request.GET.get("chart"))
    games, more = record.recent_games(player, page)
    # Vegas is played for cards home, so leaving one of its deals is no loss.
    to_win = [each.tally for each in figures if not each.tally.rules.is_vegas]
    context = {
        "total": Tally(
            won=sum(each.won for each in to_win), dealt=sum(each.dealt for each in to_win)
        ),
        "bank": bank.statement(player),
        "figures": figures,
        "daily_record": daily_record,
        "latest": next(iter(charted or every), None),
        "charted": charted,
        "chart": next(chain(asked, charted), None),
        "accuracies": progress.accuracies(player),
        "plays_standard": Game.objects.owned_by(player).filter(STANDARD_RULES).exists(),
        "habit": habits.habit_of(player),
        "puzzles": progress.puzzle_record(player),
        "offline_tally": record.offline(player),
        "pack": record.real_cards(player),
        "recent": {"games": games, "page": page, "more": more},
    }
    with timezone.override(daily_record.days.zone):
        return render(request, "boards/me.html", context)


@runs_in("pages")
@require_POST
def reset_bank(request: HttpRequest) -> HttpResponse:
    spend(request, Limit.CHANGES)
    newest = request.POST.get("newest", "")
    bank.reset(player_of(request), int(newest) if newest.isdecimal() and len(newest) < 19 else 0)
    return redirect(reverse("me", fragment="bank"))
