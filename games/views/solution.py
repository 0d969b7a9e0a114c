"""Whether a deal can be won, and how, without playing it."""

from itertools import groupby

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from accounts.limits import Limit, spend, spend_on_storage
from accounts.visitors import player_of
from games import challenges
from games.engine import Deal as Order
from games.engine import Line, Position, Unreadable, play
from games.judge import wording
from games.models import Deal, Game
from games.services import dailies, solutions
from games.services.log import counted_size
from games.views.links import challenge_token, deal_url, game_url, solution_url
from games.views.review import steps_through
from games.views.tables import to_the_daily, with_linked_deal


@require_http_methods(["GET", "HEAD", "POST"])
def solution(request: HttpRequest, draw: int, letters: str) -> HttpResponse:
    return with_linked_deal(_solution, request, draw, letters)


def _solution(request: HttpRequest, order: Order, draw: int) -> HttpResponse:
    player = player_of(request)
    if dailies.is_secret(player, order):
        return to_the_daily(request)
    if counted := solutions.counted_game(player, order):
        messages.info(request, "Those are the cards of this game, which counts. Hint can help.")
        return redirect(game_url(counted))
    game = Game.of(Deal.of(order), draw, challenge=_challenge(request, order, draw))
    if request.method == "POST":
        spend(request, Limit.NEW_GAMES)
        spend_on_storage(request, counted_size(0))
        solutions.ask(player, order, draw, game.challenge)
        return redirect(solution_url(game))

    table = reverse("challenge", args=[challenge_token(game)]) if game.challenge else deal_url(game)
    context = {"game": game, "deal_url": table}
    if not solutions.may_see(player, order):
        return render(request, "games/ask.html", context)
    spend(request, Limit.REVIEWS)
    verdict, line, _ = solutions.solution(game.start)
    context |= {"verdict": verdict, "first_step": 0, "told": _told(game.start, line)}
    return render(request, "games/solution.html", context | steps_through(game, line))


def _challenge(request: HttpRequest, order: Order, draw: int) -> str:
    """The result to beat, if the player came from a challenge with these cards."""
    try:
        cards, result = challenges.read(request.GET.get("challenge", ""))
    except Unreadable:
        return ""
    return result.to_text() if (cards, result.draw) == (order, draw) else ""


def _told(position: Position, line: Line) -> list[tuple[int, str, int]]:
    """For someone with real cards: each move's number, its words, and how often it is made."""
    words = []
    for move in line:
        words.append(wording.played(position, move).replace("turning", "Turn"))
        position = play(position, move)
    told, number = [], 1
    for text, same in groupby(words):
        told.append((number, text, times := len(list(same))))
        number += times
    return told
