"""The coach beside real cards. The browser keeps the table, and sends it as text."""

from datetime import UTC, datetime, timedelta
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from accounts.limits import Limit, runs_in, spend, spend_on_storage
from accounts.visitors import player_of, saved
from games import tasks
from games.engine import (
    PACK,
    PLACE_NAMES,
    IllegalMove,
    Position,
    Rules,
    Seen,
    Unreadable,
    code,
    read_draw,
)
from games.features.boards import record
from games.features.daily import picking
from games.features.daily.today import daily_record_of
from games.features.play import offers
from games.features.play.log import counted_size
from games.features.real_cards import matches, own_games
from games.features.table.markup import blank_cards_html
from games.features.table.protocol import access_for
from games.formats import is_in_play, read_table, recognise, write_table
from games.jobs.views import waits_for_jobs
from games.wording import TableText, Text

_EPOCH, _MS = datetime.fromtimestamp(0, UTC), timedelta(milliseconds=1)
_EXAMPLE = """Pile 1: KS QH JC
Pile 2: ? 6S 5D
Pile 3:
Pile 4: ? ? ? 7C 6D
Pile 5: ? ? 9C
Pile 6: ? ? ? ? ? 6C
Pile 7: ? ? ? ? 4H
Foundations: 2H AS
Waste: 8S 3C 7H"""


@require_safe
@ensure_csrf_cookie
def coach_page(request: HttpRequest) -> HttpResponse:
    context = {
        "places": PLACE_NAMES,
        "cards": blank_cards_html(),
        "now": str((timezone.now() - _EPOCH) // _MS),
        "example": _EXAMPLE,
        "pasted": request.GET.get("table", ""),
    }
    return render(request, "real_cards/coach.html", context)


@waits_for_jobs
@require_POST
def advice(request: HttpRequest) -> HttpResponse:
    spend(request, Limit.HINTS)
    try:
        seen = _read(request.POST.get("table", ""), _chosen_rules(request))
        answer, steps, chance, outlook, aside = tasks.table_advice.ask(write_table(seen))
        is_help = _count_as_help(request, seen)
    except (Unreadable, IllegalMove) as fault:
        return JsonResponse({"error": str(fault)}, status=400)
    notice = _("These cards are from a game on this site, so this counts as a hint there.")
    match = matches.entries(player_of(request)).filter(came_out=None).first()
    reply = {
        "table": _for_page(seen),
        "answer": answer,
        "headline": TableText[answer.upper()](),
        "steps": [{"moves": moves.split(), "text": Text(parts)} for moves, parts in steps],
        "chance": round(chance, 4),
        "outlook": Text(outlook),
        "aside": Text(aside),
        "notice": notice if is_help else "",
        "match": match and match.pk,
    }
    return JsonResponse(reply)


def _chosen_rules(request: HttpRequest) -> Rules:
    """The page asks how many passes are left after this one."""
    passes = {"0": 1, "1": 2, "2": 3}.get(request.POST.get("passes", ""))
    return Rules(read_draw(request.POST.get("draw", "1")), passes)


def _read(text: str, usual: Rules) -> Seen:
    """A whole deal is taken as a table whose every card is known."""
    if is_in_play(text):
        return read_table(text, usual)
    reading = recognise(text)
    return Seen.of(Position.dealt(reading.deal, reading.rules_or(usual)).played_to_win(), PACK)


def _count_as_help(request: HttpRequest, seen: Seen) -> bool:
    player, daily_record = player_of(request), daily_record_of(request)
    tickets = {game.key: "" for game in own_games.open_games_of(player, seen)}
    for daily in own_games.live_dailies_of(seen):
        if not daily_record.can_open(daily.date, picking.first_day(daily_record.today)):
            raise Unreadable(_("Those cards are a daily deal that has not begun for you yet."))
        game, ticket = offers.daily_table(player, daily, on_day=daily_record.is_current(daily.date))
        tickets[game.key] = ticket
    counted = [own_games.count_as_hint(access_for(request, *each)) for each in tickets.items()]
    return any(counted)


def _for_page(seen: Seen) -> dict[str, Any]:
    faces = ([None if card is None else code(card) for card in cards] for cards in seen.places)
    return {
        "places": dict(zip(PLACE_NAMES, faces, strict=True)),
        "down": dict(zip(PLACE_NAMES, seen.down, strict=False)),
        "draw": seen.rules.draw,
        "passesLeft": seen.passes_left,
    }


class ResultForm(forms.Form):
    began = forms.IntegerField(min_value=0)
    """In milliseconds since 1970."""
    result = forms.ChoiceField(choices={"won": "won", "lost": "lost"})
    match = forms.IntegerField(required=False)
    """The match that was in play on the tally during this game."""

    def clean_began(self) -> datetime:
        began: int = self.cleaned_data["began"]
        if began > (timezone.now() + timedelta(days=1) - _EPOCH) // _MS:
            raise forms.ValidationError("That time has not come yet.")
        return _EPOCH + began * _MS


@runs_in("pages")
@require_POST
def result(request: HttpRequest) -> HttpResponse:
    form = ResultForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(form.errors.as_text(), content_type="text/plain")
    spend(request, Limit.CHANGES)
    spend_on_storage(request, counted_size(0))
    sent = form.cleaned_data
    won = sent["result"] == "won"
    matches.record_result(player_of(request), sent["began"], sent["match"], won=won)
    tally = record.real_cards(saved(player_of(request)))
    return JsonResponse({"text": _("You have won {tally} with real cards.").format(tally=tally)})
