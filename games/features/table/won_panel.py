"""Renders the panel that a win opens."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.preferences import GRADES
from games.features.boards import bank, record
from games.features.daily.record import Mark
from games.features.daily.today import daily_record_of
from games.features.play.history import plays_of
from games.features.table import wins
from games.features.table.challenges import WinResult
from games.features.table.links import challenge_link, game_url, share_link
from games.models import DailyDeal, Game, Kind
from games.models.game import COUNTED_KINDS
from games.templatetags.durations import clock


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
        context["past"] = past = wins.personal_bests(game)
        if invitation := wins.next_grade(game, past):
            context |= {"invitation": invitation, "invitation_name": GRADES[invitation]}
            context["csrf_token"] = get_token(request)
    if game.daily:
        context |= _daily(request, game, game.daily)
    else:
        context |= _share(request, game, result)
        if game.is_for_bank:
            context["bank"] = bank.balance(game.player)
        elif game.kind in COUNTED_KINDS:
            context["tally"] = record.tally_for(game, game.player_id)
        elif rival := wins.rival_of(game, game.player):
            context |= {"rival": rival, "gap": abs(result.seconds - rival.result.seconds)}
    return render_to_string("table/won/panel.html", context)


def _share(request: HttpRequest, game: Game, result: WinResult) -> dict[str, Any]:
    # A retry may begin with moves that were made for its player, and offline nobody kept watch.
    is_proof = not game.rehearsed and game.kind != Kind.OFFLINE
    link = challenge_link(request, game, result) if is_proof else ""
    if not link:
        return {"link": share_link(request, game)}
    text = " ".join([_("I won this solitaire deal."), wins.to_beat(result)])
    return {"link": link, "share_text": text}


def _daily(request: HttpRequest, game: Game, daily: DailyDeal) -> dict[str, Any]:
    daily_record = daily_record_of(request, game.player)
    return {
        "daily": daily,
        "on_time": daily_record.marks.get(daily.date) == Mark.CROWN,
        "daily_record": daily_record,
        "field": wins.winning_times(game),
        "trophy": daily_record.trophy_won_with(game),
        "is_latest": daily.date == daily_record.today,
        "today_waits": daily_record.marks.get(daily_record.today) in (None, Mark.BEGUN),
        "share_text": _daily_share_text(game, daily, daily_record.streak_after(game)),
        "link": request.build_absolute_uri(game_url(game)),
    }


def _daily_share_text(game: Game, daily: DailyDeal, streak: int) -> str:
    title = _("Solitaire daily deal, {date} ({difficulty})")
    won = _("Won in {time}") if game.is_timed_by_hand else _("Won")
    hints = ngettext("{count} hint", "{count} hints", game.all_hints)
    hints = hints.format(count=game.all_hints) if game.all_hints else _("No hints")
    days = ngettext("{count} day in a row", "{count} days in a row", streak).format(count=streak)
    lines = [
        title.format(date=date_format(daily.date), difficulty=daily.level_name),
        f"👑 {won.format(time=clock(game.seconds))} · {hints}",
        wins.share_squares(plays_of(game)) + (f" 🔥 {days}" if streak else ""),
    ]
    return "\n".join(lines)
