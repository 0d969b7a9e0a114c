"""The pages that show a table: home, a stored game, Practice and a challenge."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.forms import SettingsForm
from accounts.preferences import GRADES, Preferences
from accounts.visitors import player_of
from games.engine import PLACE_NAMES, Deck, Rules, Unreadable, read_short_deal
from games.engine.scoring import HINT_COST
from games.features.boards import bank, record
from games.features.daily import picking
from games.features.play import offers, timing
from games.features.play.choice import Choice
from games.features.play.offers import ShownGame
from games.features.table import challenges, wins
from games.features.table.forms import READ_AS, PracticeForm
from games.features.table.links import deal_url, game_url, solution_url
from games.features.table.markup import table_html
from games.formats import Form, is_in_play
from games.models import Game, Kind, Status, Tally
from games.models.game import COUNTED_KINDS, SHUFFLED_KINDS
from games.solver import Grade


@ensure_csrf_cookie
def table_page(request: HttpRequest, table: ShownGame, **more: Any) -> HttpResponse:
    game, player = table.game, player_of(request)
    context = {
        "game": game,
        "ticket": table.ticket,
        "opened": timing.stamp(game.key),
        "series": offers.series(),
        "table": table_html(request, game, history=True),
        "places": PLACE_NAMES,
        "form": SettingsForm(player),
        "choice": _choice(game, player.preferences),
        "grades": GRADES,
        "game_url": game_url(game),
        "hint_cost": HINT_COST,
    }
    if game.kind == Kind.PRACTICE:
        context["solution_url"] = solution_url(game)
    if rival := wins.rival_of(game, player):
        context["rival"] = rival
        if not game.is_dealt:
            messages.info(request, _invitation(rival))
    if game.is_for_bank:
        before = bank.balance(player, without=game)
        context |= {"bank_before": before, "bank": before + game.score * game.is_dealt}
    elif game.kind in COUNTED_KINDS:
        tally = record.tally_for(game, player.pk)
        # The page adds this game itself, as it begins and as it is won.
        others = Tally(dealt=tally.dealt - game.is_dealt, won=tally.won - game.is_won)
        context |= {"tally": tally, "others": others}
        context["is_newcomer"] = not tally.dealt and not Game.objects.owned_by(player).exists()
    response = render(request, "table/table.html", context | more)
    if game.is_open and game.kind in SHUFFLED_KINDS:
        # A player may have two open games of a kind, and each browser keeps to its own.
        seen = f"{game.key.hex}.{player.seed[:8]}.{player.preferences.grade}"
        response.set_cookie(_last_seen(game.kind, game.rules), seen, **_cookie_flags())
    return response


def _choice(game: Game, preferences: Preferences) -> dict[str, object]:
    """What Options has ticked: this table's game, or beside any other kind the player's choice."""
    is_own = game.kind in SHUFFLED_KINDS
    choice = Choice(game.kind, game.rules) if is_own else Choice.preferred(preferences)
    # Vegas has no difficulty, so the player's own stays ticked for when they leave it.
    ticked = game if is_own and not game.rules.is_vegas else preferences
    difficulty = ticked.kind if ticked.kind == Kind.RANDOM else ticked.grade
    return {"difficulty": difficulty, "draw": choice.rules.draw, "variant": choice.variant}


def _invitation(rival: wins.Rival) -> str:
    if rival.is_self:
        who = _("You won these cards.")
    elif rival.name:
        who = _("{name} won these cards.").format(name=rival.name)
    else:
        who = _("Your friend won these cards.")
    return f"{who} {wins.to_beat(rival.result)}"


def _last_seen(kind: str, rules: Rules) -> str:
    return f"{settings.COOKIE_PREFIX}table-{kind}{rules.code}"


def _on_screen(request: HttpRequest, kind: str, rules: Rules) -> str:
    """The key of the game that this browser last showed, unless its player has changed grade."""
    player = player_of(request)
    key, whose, grade, *_rest = f"{request.COOKIES.get(_last_seen(kind, rules), '')}..".split(".")
    has_switched = whose == player.seed[:8] and grade != player.preferences.grade
    return "" if has_switched and kind == Kind.WINNABLE else key


def _cookie_flags() -> dict[str, Any]:
    age = settings.SESSION_COOKIE_AGE
    return {"secure": settings.HTTPS, "httponly": True, "samesite": "Lax", "max_age": age}


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    preferred = Choice.preferred(player.preferences)
    if "chosen" in request.GET:
        # Options has just chosen a game, so the one that was on screen no longer comes first.
        chosen = redirect("play")
        chosen.delete_cookie(_last_seen(*preferred), samesite="Lax")
        return chosen
    if player.user_id and (kept := request.session.pop(offers.GOES_ON_WITH, None)):
        before = Choice(kept[0], Rules.from_code(str(kept[1])))
        if before != preferred and not request.GET:
            return redirect(reverse("play", query=before.to_query()))
    # New deal names the game of its table, where that is not the player's choice.
    kind, rules = Choice.asked(request.GET.dict(), player.preferences)
    grade = player.preferences.grade if kind == Kind.WINNABLE else Grade.ANY
    # A solver that is still starting proves other shuffles, and a reload must not change the deal.
    old_name = f"{kind}{rules.code}{'' if grade == Grade.ANY else grade}"
    cookie = settings.COOKIE_PREFIX + old_name
    name = cookie if cookie in request.COOKIES else old_name  # A signature covers the name.
    shown = request.get_signed_cookie(name, "", salt=player.seed) or ""
    table = offers.shuffled_table(
        player, kind, rules, shown, _on_screen(request, kind, rules), grade
    )
    response = table_page(request, table, here=request.get_full_path())
    if table.ticket:
        response.set_signed_cookie(cookie, table.ticket, salt=player.seed, **_cookie_flags())
    return response


def own_game(request: HttpRequest, key: UUID, **wanted: Any) -> Game:
    games = Game.objects.select_related("deal").owned_by(player_of(request))
    return get_object_or_404(games, key=key, **wanted)


@require_safe
def one_game(request: HttpRequest, key: UUID) -> HttpResponse:
    game = own_game(request, key)
    if game.daily_id:
        return redirect(game_url(game))
    if game.status == Status.LEFT or game.kind == Kind.OFFLINE:
        return redirect("review", key)
    return table_page(request, ShownGame(game))


@require_safe
def practice(request: HttpRequest) -> HttpResponse:
    form = PracticeForm(request.GET if "deal" in request.GET else None)
    if form.is_valid():
        deck, written, named = form.reading
        # A link in our own notation goes straight to the cards.
        is_news = written is not Form.DEALING_ORDER or named or "typed" in request.GET
        return _practise(
            request, deck, form.rules, read_as=str(READ_AS[written]) if is_news else ""
        )
    context: dict[str, object] = {"form": form}
    if is_in_play(text := request.GET.get("deal", "")):
        context["coach_url"] = reverse("real_coach", query={"table": text})
    return render(request, "table/practice.html", context, status=400 if form.is_bound else 200)


@require_safe
def shared_deal(request: HttpRequest, rules: Rules, letters: str) -> HttpResponse:
    return with_linked_deal(_practise, request, rules, letters)


def with_linked_deal(
    view: Callable[[HttpRequest, Deck, Rules], HttpResponse],
    request: HttpRequest,
    rules: Rules,
    letters: str,
) -> HttpResponse:
    try:
        deck = read_short_deal(letters)
    except Unreadable as fault:
        return _damaged(request, fault)
    return view(request, deck, rules)


@require_safe
def challenge(request: HttpRequest, token: str = "") -> HttpResponse:
    try:
        deck, result = challenges.read(token.removesuffix("/"))
    except Unreadable as fault:
        return _damaged(request, fault)
    player = player_of(request)
    if "again" not in request.GET and (won := wins.earlier_win(player, deck, result)):
        own = wins.result_of(won)
        gap = abs(own.seconds - result.seconds)
        context = {"result": own, "rival": wins.rival_with(result, player), "gap": gap}
        return render(request, "table/both_results.html", context)
    return _practise(request, deck, result.rules, result.to_text())


def _damaged(request: HttpRequest, fault: Unreadable) -> HttpResponse:
    context = {"title": _("That link is damaged"), "reason": fault}
    return render(request, "error.html", context, status=400)


def to_the_daily(request: HttpRequest) -> HttpResponse:
    messages.info(request, _("Those cards are a daily deal, so you cannot practise them yet."))
    return redirect("daily")


def _practise(
    request: HttpRequest, deck: Deck, rules: Rules, to_beat: str = "", read_as: str = ""
) -> HttpResponse:
    player = player_of(request)
    if picking.is_secret(player, deck):
        return to_the_daily(request)
    table = offers.practice_table(player, deck, rules, to_beat)
    here = request.path if to_beat else deal_url(table.game)
    return table_page(request, table, here=here, read_as=read_as)
