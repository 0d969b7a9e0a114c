"""What the table says after a win."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.template.defaultfilters import pluralize
from django.template.loader import render_to_string

from games.challenges import Result
from games.models import DailyDeal, Game, Kind
from games.models.game import COUNTED_KINDS
from games.reports import record, wins
from games.reports.calendar import Mark
from games.services.past import plays_of
from games.templatetags.durations import clock
from games.views.dates import diary_of
from games.views.links import challenge_link, game_url, share_link


def won_panel(request: HttpRequest, game: Game) -> str:
    result = wins.result_of(game)
    context: dict[str, Any] = {
        "game": game,
        "result": result,
        "here": game_url(game),
        "guest": not request.user.is_authenticated,
        "signups_open": not settings.CLOSE_SIGNUPS,
    }
    if game.kind in COUNTED_KINDS:
        context["past"] = past = wins.context_of(game)
        if invitation := wins.invitation(game, past):
            context |= {"invitation": invitation, "csrf_token": get_token(request)}
    if game.daily:
        context |= _daily(request, game, game.daily)
    else:
        context |= _dare(request, game, result)
        if game.kind in COUNTED_KINDS:
            context["tally"] = record.tally_for(game, game.player_id)
        elif rival := wins.rival_of(game, game.player):
            context |= {"rival": rival, "gap": abs(result.seconds - rival.result.seconds)}
    return render_to_string("games/won.html", context)


def _dare(request: HttpRequest, game: Game, result: Result) -> dict[str, Any]:
    # A retry may begin with moves that were made for its player, and offline nobody kept watch.
    is_proof = not game.rehearsed and game.kind != Kind.OFFLINE
    link = challenge_link(request, game, result) if is_proof else ""
    if not link:
        return {"link": share_link(request, game)}
    deal = " ".join(filter(None, (game.level, "solitaire deal")))
    time = f"{clock(result.seconds)} and " if result.by_hand else ""
    text = f"I won this {deal} in {time}{result.moves} moves. Can you beat that?"
    return {"link": link, "share_text": text}


def _daily(request: HttpRequest, game: Game, daily: DailyDeal) -> dict[str, Any]:
    diary = diary_of(request, game.player)
    streak = diary.streak_after(game)
    hints = f"{game.all_hints or 'no'} hint{pluralize(game.all_hints)}"
    time = f" in {clock(game.seconds)}" if game.is_timed_by_hand else ""
    lines = [
        f"Solitaire daily, {daily.date.day} {daily.date:%B %Y} ({daily.difficulty.title()})",
        f"👑 Got it out{time} with {hints}",
        wins.picture(plays_of(game)) + (f" 🔥 {streak}-day streak" if streak else ""),
    ]
    return {
        "daily": daily,
        "on_time": diary.marks.get(daily.date) == Mark.CROWN,
        "diary": diary,
        "field": wins.field_of(game),
        "trophy": diary.trophy_won_with(game),
        "today_waits": diary.marks.get(diary.today) in (None, Mark.BEGUN),
        "share_text": "\n".join(lines),
        "link": request.build_absolute_uri(game_url(game)),
    }
