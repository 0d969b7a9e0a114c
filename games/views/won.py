"""What the table says after a win."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.template.loader import render_to_string
from django.utils import timezone

from accounts.visitors import zone_of
from games import streaks
from games.models import DailyDeal, Game
from games.models.game import COUNTED_KINDS
from games.reports import record
from games.reports.calendar import Diary, Mark
from games.templatetags.durations import clock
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
    diary = Diary(game.player, streaks.local_date(timezone.now(), zone_of(request)))
    on_time, streak = diary.marks.get(daily.date) == Mark.CROWN, diary.streaks.current
    hints = f"{game.hints or 'no'} hint{pluralize(game.hints)}"
    lines = [
        f"Solitaire daily, {daily.date.day} {daily.date:%B %Y} ({daily.difficulty.title()})",
        f"👑 Got it out in {clock(game.seconds)} with {hints}",
        *([f"🔥 {streak}-day streak"] if on_time and streak else []),
    ]
    return {
        "daily": daily,
        "on_time": on_time,
        "streak": streak,
        "share_text": "\n".join(lines),
        "link": request.build_absolute_uri(game_url(game)),
    }
