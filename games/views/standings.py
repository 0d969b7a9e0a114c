"""The public board and the player's own page."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from accounts.visitors import player_of
from games.reports import boards, record
from games.services import crowns
from games.views.dates import diary_of

CHART_POINTS = 120


def _page(request: HttpRequest, name: str) -> int:
    text = request.GET.get(name, "").strip()
    return max(1, int(text)) if text.isdecimal() and len(text) < 7 else 1


@require_safe
def board(request: HttpRequest) -> HttpResponse:
    player, diary = player_of(request), diary_of(request)
    today = diary.today
    crowns.settle_streaks()
    tallies, usual = record.tallies(player), player.preferences
    shown = max(
        tallies,
        key=lambda tally: (
            tally.slug == request.GET.get("show"),
            tally.dealt > 0,
            (tally.kind, tally.draw) == (usual.kind, usual.draw),
        ),
    )
    context = {
        "player": player,
        "today": today,
        "diary": diary,
        "tallies": tallies,
        "shown": shown,
        "ranks": boards.won_of_dealt(player, shown.kind, shown.draw, _page(request, "page")),
        "streaks": boards.longest_streaks(player, _page(request, "streaks")),
        "winners": boards.daily_winners(player, today, _page(request, "winners")),
    }
    return render(request, "games/board.html", context)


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
