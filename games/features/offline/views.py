"""The requests that keep a browser ready to play offline. docs/interfaces.md describes them."""

from datetime import timedelta
from uuid import UUID

from django.http import HttpRequest, JsonResponse, QueryDict
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from accounts.limits import Limit, runs_in, spend, spend_on_storage
from accounts.models import Player
from accounts.visitors import player_of, saved, seeds_of, tag_of
from games.engine import (
    PACK,
    Deck,
    Rules,
    Unreadable,
    code,
    read_draw,
    read_offline,
    read_stored_cards,
    write_cards,
)
from games.features.boards import bank, record
from games.features.offline import offline_games
from games.features.play import offers
from games.features.play.log import counted_size
from games.features.table.protocol import numbers_in
from games.formats import rules_in_query
from games.jobs.views import waits_for_jobs
from games.models import Status

_LONGEST_BATCH = 64


def _standing(player: Player) -> dict[str, object]:
    tally = record.offline(player)
    counts = {"won": tally.won, "dealt": tally.dealt, "bank": bank.balance(player)}
    return {"owner": tag_of(player.seed), **counts}


def _named(rules: Rules) -> dict[str, object]:
    """Passes and scoring are left out where they are standard."""
    return {"draw": rules.draw} if rules.is_standard else rules._asdict()


def _refusal(status: int, reason: object, code: str = "damaged", **more: str) -> JsonResponse:
    """`reason` is for a programmer. The page keeps `code`, and has its own words for it."""
    return JsonResponse({"reason": str(reason), "code": code, **more}, status=status)


@require_safe
@ensure_csrf_cookie
def standing(request: HttpRequest) -> JsonResponse:
    player = player_of(request)
    theirs = seeds_of(player).keys() & request.GET.get("held", "").split()
    return JsonResponse(_standing(player) | {"theirs": sorted(theirs), "series": offers.series()})


@waits_for_jobs
@require_POST
def deals(request: HttpRequest) -> JsonResponse:
    batch, count = request.POST.get("batch", ""), request.POST.get("count", "").strip()
    if count not in map(str, range(1, offline_games.MOST_DEALS + 1)):
        return _refusal(400, f"Ask for 1 to {offline_games.MOST_DEALS} deals at a time.")
    if not 0 < len(batch) <= _LONGEST_BATCH:
        return _refusal(400, f"Name the batch in 1 to {_LONGEST_BATCH} characters.")
    spend(request, Limit.PACKS)
    player = player_of(request)
    found = [
        {"key": key, **_named(rules), "grade": grade, "deal": write_cards(cards)}
        for key, rules, grade, cards in offline_games.deals_for(player, batch, int(count))
    ]
    return JsonResponse({"owner": tag_of(player.seed), "deals": found})


@runs_in("transfers")
@require_POST
def games(request: HttpRequest) -> JsonResponse:
    spend(request, Limit.NEW_GAMES)
    player = player_of(request)
    try:
        played = _played(request.POST)
        spend_on_storage(request, counted_size(len(played.plays)))
        is_new = offline_games.store(player, played)
    except Unreadable as fault:
        return _refusal(400, fault)
    except offline_games.NotTheirs:
        return _refusal(409, "That game was dealt to another player.", "theirs")
    except offline_games.Unverified:
        reason = "Its cards are not those that were dealt, or the site has changed its secret key."
        return _refusal(422, reason, "unverified", series=offers.series())
    except offline_games.SavedDifferently as fault:
        return _refusal(422, fault, "duplicate")
    except offline_games.InvalidGame as fault:
        return _refusal(422, fault, "illegal")
    return JsonResponse(_standing(saved(player)), status=201 if is_new else 200)


def _played(fields: QueryDict) -> offline_games.OfflineGame:
    plays, gaps = read_offline(fields.get("moves", "")), numbers_in(fields, "gaps")
    if len(plays) > offline_games.MOST_ACTIONS:
        raise Unreadable(f"An offline game can hold {offline_games.MOST_ACTIONS:,} actions.")
    if len(gaps) != len(plays):
        raise Unreadable("It does not give a time for every move.")
    if fields.get("status") not in (Status.WON, Status.LEFT):
        raise Unreadable("It does not say whether it was won or left.")
    try:
        key = UUID(fields.get("key", ""))
    except ValueError:
        raise Unreadable("It does not say which deal it is.") from None
    draw, cards = read_draw(fields.get("draw", "")), _cards(fields.get("deal", ""))
    rules = rules_in_query(draw, fields.get("passes", ""), fields.get("scoring", ""))
    return offline_games.OfflineGame(
        fields.get("owner", ""),
        offline_games.OfflineDeal(key, rules, fields.get("grade", ""), cards),
        fields["status"] == Status.WON,
        plays,
        gaps,
        set(numbers_in(fields, "automatic")),
        timedelta(milliseconds=max(numbers_in(fields, "age"), default=0)),
    )


def _cards(text: str) -> Deck:
    """Read a deal in the site's own notation only."""
    if sorted(text.split()) != sorted(map(code, PACK)):
        raise Unreadable("Its deal does not hold each of the 52 cards once.")
    return read_stored_cards(text)
