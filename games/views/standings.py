"""The public board and the player's own page."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe
from django_htmx.http import push_url

from accounts.visitors import player_of
from games.engine import DRAWS, Grade
from games.models.records import ALL_TIME, month_number
from games.reports import boards, record
from games.reports.calendar import Diary
from games.services import crowns, dailies
from games.streaks import DAY
from games.views.dates import diary_of

CHART_POINTS = 120


def _page(request: HttpRequest, name: str) -> int:
    text = request.GET.get(name, "").strip()
    return max(1, int(text)) if text.isdecimal() and len(text) < 7 else 1


@require_safe
def board(request: HttpRequest) -> HttpResponse:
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
    ranks = boards.won_of_dealt(player, shown.kind, shown.draw, _page(request, "page"))
    context = {"tallies": tallies, "shown": shown, "ranks": ranks}
    return _boards(request, "games/board.html", {"show": shown.slug}, context)


@require_safe
def clean_board(request: HttpRequest) -> HttpResponse:
    player, asked = player_of(request), request.GET
    usual = player.preferences
    draw = int(asked["draw"]) if asked.get("draw", "") in map(str, DRAWS) else usual.draw
    grade = asked["grade"] if asked.get("grade") in list(Grade) else usual.grade
    month = _month(asked.get("month", ""))
    number = month_number(month) if month else ALL_TIME
    context = {
        "tallies": boards.own_clean_tallies(player, draw, number),
        "ranks": boards.clean_wins(player, draw, grade, number, _page(request, "page")),
        "draws": DRAWS,
        "month": month,
        "offered_month": month or _month(""),
        "months": _months_around(month) if month else None,
    }
    view = {"draw": draw, "grade": grade, "month": f"{month:%Y-%m}" if month else "all"}
    return _boards(request, "games/board_clean.html", view, context)


def _month(text: str) -> date | None:
    """None for all time. Anything that is no month means this one."""
    with suppress(ValueError):
        return None if text == "all" else date.fromisoformat(f"{text}-01")
    return timezone.now().date().replace(day=1)


def _months_around(month: date) -> dict[str, date | None]:
    """The months before and after, from the first clean win until now."""
    this_month = timezone.now().date().replace(day=1)
    first = boards.first_clean_month() or this_month
    return {
        "earlier": min(month - DAY, this_month).replace(day=1) if month > first else None,
        "later": max(month + 31 * DAY, first).replace(day=1) if month < this_month else None,
    }


def _day(text: str, diary: Diary) -> date:
    """The date of the daily's board. Anything that is no date with a deal means today."""
    with suppress(ValueError):
        if _has_deal(day := date.fromisoformat(text), diary):
            return day
    return diary.today


def _has_deal(day: date, diary: Diary) -> bool:
    # The past week always has its deals, which spares most requests a query.
    first_day = diary.today - dailies.PAST_DAYS * DAY
    return diary.can_open(day, dailies.first_day(diary.today) if day < first_day else first_day)


def _boards(
    request: HttpRequest, template: str, view: dict[str, Any], context: dict[str, Any]
) -> HttpResponse:
    """`view` is the query that leads anyone to this very board, whatever their own settings."""
    player, diary = player_of(request), diary_of(request)
    crowns.settle_streaks()
    day = _day(request.GET.get("day", ""), diary)
    if day != diary.today:
        view = view | {"day": day.isoformat()}
    pages = {name: _page(request, name) for name in ("page", "streaks", "winners")}
    context |= {
        "player": player,
        "day": day,
        "days": {
            name: each if _has_deal(each, diary) else None
            for name, each in (("earlier", day - DAY), ("later", day + DAY))
        },
        "diary": diary,
        "view": view,
        "paged": view | {name: page for name, page in pages.items() if page > 1},
        "streaks": boards.longest_streaks(player, pages["streaks"]),
        "winners": boards.daily_winners(player, day, pages["winners"]),
    }
    response = render(request, template, context)
    return push_url(response, f"{request.path}?{urlencode(context['paged'])}")


@require_safe
def own_page(request: HttpRequest) -> HttpResponse:
    player, diary, page = player_of(request), diary_of(request), _page(request, "page")
    endings = record.endings(player)
    rates = record.win_rates(endings)
    games, more = record.recent_games(player, page)
    context = {
        "figures": record.figures(player, endings),
        "diary": diary,
        "accuracy": record.accuracy(player),
        "lately": record.LATELY,
        "offline_tally": record.offline(player),
        "pack": record.real_pack(player),
        "chart": _chart(rates) if len(rates) > 1 else None,
        "recent": {"games": games, "page": page, "more": more},
    }
    with timezone.override(diary.days.zone):
        return render(request, "games/me.html", context)


def _chart(rates: Sequence[float]) -> dict[str, object]:
    """A line across a 100 by 100 box."""
    last = len(rates) - 1
    picked = sorted({round(last * step / CHART_POINTS) for step in range(CHART_POINTS + 1)})
    return {
        "points": " ".join(f"{100 * at / last:.1f},{100 - 100 * rates[at]:.1f}" for at in picked),
        "games": len(rates),
        "window": min(record.CHART_WINDOW, len(rates)),
        "percent": round(100 * rates[-1]),
    }
