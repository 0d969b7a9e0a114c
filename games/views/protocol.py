"""The requests that an open table makes. docs/interfaces.md describes them."""

import json
from collections.abc import Callable
from functools import partial, wraps
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.middleware.csrf import get_token
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.limits import Limit, TooFast, spend, spend_on_storage
from accounts.visitors import Claim, browser_zone, player_of
from games.engine import Cover, IllegalMove, Unreadable, read_posted
from games.models import Game, Status
from games.models.game import SHUFFLED_KINDS
from games.services import hints, offers, play
from games.services.hint_charges import is_paid
from games.services.seats import NoSuchGame, Seat, Stale
from games.services.timing import Timing
from games.views.partial import table_html

SeatView = Callable[[HttpRequest, Seat], HttpResponse]


def _reply(request: HttpRequest, game: Game, status: int = 200, **more: object) -> HttpResponse:
    return HttpResponse(table_html(request, game, history=status != 200, **more), status=status)


def _reserve(request: HttpRequest, actions: int) -> None:
    """Refused as a move is, since a page would send a 429 again and again all day."""
    try:
        spend_on_storage(request, actions)
    except TooFast as fault:
        raise IllegalMove(str(fault)) from None


def seated(view: SeatView) -> Callable[[HttpRequest, UUID], HttpResponse]:
    """Every refusal is answered with the true table and its reason."""

    @wraps(view)
    def with_seat(request: HttpRequest, key: UUID) -> HttpResponse:
        seat = Seat(
            key,
            is_owner=Claim(request).holds_for,
            player=lambda: player_of(request),
            ticket=(request.POST or request.GET).get("ticket", ""),
            browser_zone=browser_zone(request),
            before_storing=lambda: spend(request, Limit.NEW_GAMES),
            reserve=partial(_reserve, request),
        )
        try:
            try:
                return view(request, seat)
            except Stale as fault:
                return _reply(request, fault.game, 409, notice=fault, dropped=fault.dropped)
            except Unreadable as fault:
                return _reply(request, seat.look(), 400, notice=fault)
            except IllegalMove as fault:
                return _reply(request, seat.look(), 422, notice=fault)
        except NoSuchGame:
            raise Http404 from None

    return with_seat


def _seq(request: HttpRequest) -> int:
    text = request.POST.get("seq", "").strip()
    if not text.isdecimal() or len(text) > 9:
        raise Unreadable("The request does not say which action it follows.")
    return int(text)


def numbers_in(fields: QueryDict, name: str) -> list[int]:
    words = fields.get(name, "").split()
    if not all(word.isdecimal() and len(word) <= 12 for word in words):
        raise Unreadable(f"“{name}” must hold whole numbers of up to 12 digits.")
    return [int(word) for word in words]


@require_POST
@seated
def moves(request: HttpRequest, seat: Seat) -> HttpResponse:
    plays = read_posted(request.POST.get("moves", ""))
    if not 0 < len(plays) <= play.MOST_MOVES_IN_A_POST:
        raise Unreadable(f"Send from 1 to {play.MOST_MOVES_IN_A_POST} moves at a time.")
    timing = Timing(numbers_in(request.POST, "ages"), request.POST.get("opened", ""))
    if len(timing.ages) not in (0, len(plays)):
        raise Unreadable("Send an age for every move, or for none.")
    automatic = set(numbers_in(request.POST, "automatic"))
    game, applied, refusal = play.post(seat, _seq(request), plays, timing, automatic)
    if refusal:
        return _reply(request, game, 422, notice=refusal)
    repeated = not applied and not any(isinstance(each, Cover) for each in plays)
    return _reply(request, game, notice="Those moves were already saved." * repeated)


@require_safe
@seated
def table(request: HttpRequest, seat: Seat) -> HttpResponse:
    get_token(request)  # Renews the CSRF cookie for a page that has lost it.
    return HttpResponse(table_html(request, seat.look(), history=True))


@require_POST
@seated
def hint(request: HttpRequest, seat: Seat) -> HttpResponse:
    seq = _seq(request)
    spend(request, Limit.HINTS)
    pay = request.POST.get("pay")
    # For a game that is stuck the answer is a verdict, and those are free.
    if pay == "nothing" and not (is_paid(game := seat.look()) or game.state.stuck):
        return _reply(request, game)
    game, found = hints.advice_for(seat, seq, pay_when_shown=pay in ("shown", "nothing"))
    steps = [(str(move), reason) for move, reason in found.steps]
    return _reply(
        request,
        game,
        hint_verdict=found.verdict,
        hint_move=found.steps and found.steps[0].move,
        hint_steps=found.steps and json.dumps(steps, ensure_ascii=False),
        hint_goes_on=int(found.goes_on),
        hint_reason=found.reason,
        hint_undo=found.undo,
    )


@require_POST
@seated
def new_deal(request: HttpRequest, seat: Seat) -> HttpResponse:
    game = play.throw_in(seat, _seq(request))
    if game.status == Status.LEFT:
        review = reverse("review", args=[game.key])
        if request.POST.get("next") == "review":
            return HttpResponseClientRedirect(review)
        messages.info(request, "Could that last deal have been won?", extra_tags=review)
    return HttpResponseClientRedirect(_next_table(request, game))


def _next_table(request: HttpRequest, game: Game) -> str:
    """As like this table as can be. A daily leads back to the player's own game."""
    player = player_of(request)
    chosen = {"kind": player.preferences.kind, "draw": player.preferences.draw}
    wanted = {
        "kind": game.kind if game.kind in SHUFFLED_KINDS else chosen["kind"],
        "draw": chosen["draw"] if game.daily_id else game.draw,
    }
    waiting = Game.objects.filter(player=game.player_id, status=Status.OPEN, **wanted)
    if any(offers.comes_up(each, player) for each in waiting):
        messages.info(request, "This game was waiting for you.")
    return reverse("play", query=None if wanted == chosen else wanted)
