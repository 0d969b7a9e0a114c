"""What the table says after a win."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.template.loader import render_to_string

from games.models import DailyDeal, Game
from games.models.game import COUNTED_KINDS
from games.reports import record
from games.reports.calendar import Mark
from games.templatetags.durations import clock
from games.views.dates import diary_of
from games.views.links import game_url, share_link


def won_panel(request: HttpRequest, game: Game) -> str:
    context: dict[str, Any] = {
        "game": game,
        "here": game_url(game),
        "guest": not request.user.is_authenticated,
        "signups_open": not settings.CLOSE_SIGNUPS,
    }
    if game.daily:
        context |= _daily(request, game, game.daily)
    else:
        context["link"] = share_link(request, game)
        if game.kind in COUNTED_KINDS:
            context["tally"] = record.tally_for(game, game.player_id)
    return render_to_string("games/won.html", context)


def _daily(request: HttpRequest, game: Game, daily: DailyDeal) -> dict[str, Any]:
    diary = diary_of(request, game.player)
    streak = diary.streak_on(daily.date)
    hints = f"{game.all_hints or 'no'} hint{pluralize(game.all_hints)}"
    lines = [
        f"Solitaire daily, {daily.date.day} {daily.date:%B %Y} ({daily.difficulty.title()})",
        f"👑 Got it out in {clock(game.seconds)} with {hints}",
        *([f"🔥 {streak}-day streak"] if streak else []),
    ]
    return {
        "daily": daily,
        "on_time": diary.marks.get(daily.date) == Mark.CROWN,
        "diary": diary,
        "today_waits": diary.marks.get(diary.today) in (None, Mark.BEGUN),
        "share_text": "\n".join(lines),
        "link": request.build_absolute_uri(game_url(game)),
    }
