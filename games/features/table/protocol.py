"""The requests that an open table makes. docs/interfaces.md describes them."""

import json
from collections.abc import Callable
from functools import partial, wraps
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.middleware.csrf import get_token
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.limits import Limit, TooFast, runs_in, spend, spend_on_storage
from accounts.visitors import Requester, browser_zone, player_of
from games.engine import ClockSignal, IllegalMove, Rules, Unreadable, read_posted
from games.features.play import hints, offers, saving
from games.features.play.access import GameAccess, NoSuchGame, Stale
from games.features.play.choice import Choice
from games.features.play.hint_charges import is_paid
from games.features.play.timing import Timing
from games.features.table.markup import table_html
from games.jobs.views import waits_for_jobs
from games.models import Game, Status
from games.models.game import SHUFFLED_KINDS
from games.models.ruled import columns_of
from games.templatetags.numbers import signed
from games.wording import HintText

GameView = Callable[[HttpRequest, GameAccess], HttpResponse]


def _reply(request: HttpRequest, game: Game, status: int = 200, **more: object) -> HttpResponse:
    return HttpResponse(table_html(request, game, history=status != 200, **more), status=status)


def _reserve(request: HttpRequest, actions: int) -> None:
    """Take storage from the allowance. It is refused as a move, since a page retries a 429."""
    try:
        spend_on_storage(request, actions)
    except TooFast as fault:
        raise IllegalMove(str(fault)) from None


def access_for(request: HttpRequest, key: UUID, ticket: str) -> GameAccess:
    return GameAccess(
        key,
        is_owner=Requester(request).owns,
        player=lambda: player_of(request),
        ticket=ticket,
        browser_zone=browser_zone(request),
        before_storing=lambda: spend(request, Limit.NEW_GAMES),
        reserve=partial(_reserve, request),
    )


def game_view(view: GameView) -> Callable[[HttpRequest, UUID], HttpResponse]:
    """Give the view a `GameAccess`, and answer any refusal with the true table and the reason."""

    @wraps(view)
    def with_access(request: HttpRequest, key: UUID) -> HttpResponse:
        access = access_for(request, key, (request.POST or request.GET).get("ticket", ""))
        try:
            try:
                return view(request, access)
            except Stale as fault:
                return _reply(request, fault.game, 409, notice=fault, dropped=fault.dropped)
            except Unreadable as fault:
                return _reply(request, access.read(), 400, notice=fault)
            except IllegalMove as fault:
                return _reply(request, access.read(), 422, notice=fault)
        except NoSuchGame:
            raise Http404 from None

    return with_access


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


@runs_in("moves")
@require_POST
@game_view
def moves(request: HttpRequest, access: GameAccess) -> HttpResponse:
    plays = read_posted(request.POST.get("moves", ""))
    if not 0 < len(plays) <= saving.MOST_MOVES_IN_A_POST:
        raise Unreadable(f"Send from 1 to {saving.MOST_MOVES_IN_A_POST} moves at a time.")
    timing = Timing(numbers_in(request.POST, "ages"), request.POST.get("opened", ""))
    if len(timing.ages) not in (0, len(plays)):
        raise Unreadable("Send an age for every move, or for none.")
    automatic = set(numbers_in(request.POST, "automatic"))
    game, applied, refusal = saving.post(access, _seq(request), plays, timing, automatic)
    if refusal:
        return _reply(request, game, 422, notice=refusal)
    repeated = not applied and not any(isinstance(each, ClockSignal) for each in plays)
    return _reply(request, game, notice="Those moves were already saved." * repeated)


@runs_in("moves")
@require_safe
@game_view
def table(request: HttpRequest, access: GameAccess) -> HttpResponse:
    get_token(request)  # Renews the CSRF cookie for a page that has lost it.
    return HttpResponse(table_html(request, access.read(), history=True))


@waits_for_jobs
@require_POST
@game_view
def hint(request: HttpRequest, access: GameAccess) -> HttpResponse:
    seq = _seq(request)
    spend(request, Limit.HINTS)
    pay = request.POST.get("pay")
    # For a game that is stuck the answer is a verdict, and those are free.
    if pay == "nothing" and not (is_paid(game := access.read()) or game.state.stuck):
        return _reply(request, game)
    game, found = hints.advice_for(access, seq, pay_when_shown=pay in ("shown", "nothing"))
    preferences = player_of(request).preferences
    unsaid = [HintText.COST] if preferences.simple or not preferences.show_score else []
    steps = [(str(move), reason.without(*unsaid)) for move, reason in found.steps]
    return _reply(
        request,
        game,
        hint_verdict=found.verdict,
        hint_move=found.steps and found.steps[0].move,
        hint_steps=found.steps and json.dumps(steps, ensure_ascii=False),
        hint_goes_on=int(found.goes_on),
        hint_reason=found.reason.without(*unsaid),
        hint_undo=found.undo,
    )


@runs_in("pages")
@require_POST
@game_view
def new_deal(request: HttpRequest, access: GameAccess) -> HttpResponse:
    game = saving.leave(access, _seq(request))
    if game.status == Status.LEFT:
        review = reverse("review", args=[game.key])
        if request.POST.get("next") == "review":
            return HttpResponseClientRedirect(review)
        if not player_of(request).preferences.simple:
            messages.info(request, _question_about(game), extra_tags=review)
    return HttpResponseClientRedirect(_next_table(request, game))


def _question_about(left: Game) -> str:
    if not left.rules.is_vegas:
        return _("Could you have won that last deal?")
    return _("Your last deal scored {score}. What was possible?").format(score=signed(left.score))


def _next_table(request: HttpRequest, game: Game) -> str:
    """As like this table as can be. A daily leads back to the player's own game."""
    player = player_of(request)
    chosen = Choice.preferred(player.preferences)
    if game.daily_id:
        wanted = chosen
    elif player.preferences.simple:
        wanted = Choice(chosen.kind, Rules(game.draw))
    else:
        wanted = Choice.of(
            game.kind if game.kind in SHUFFLED_KINDS else player.preferences.kind, game.rules
        )
    waiting = Game.objects.filter(
        player=game.player_id, status=Status.OPEN, kind=wanted.kind, **columns_of(wanted.rules)
    )
    if any(offers.comes_up(each, player) for each in waiting):
        messages.info(request, _("This game was waiting for you."))
    return reverse("play", query=None if wanted == chosen else wanted.to_query())
