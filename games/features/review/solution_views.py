"""The page that says whether a deal can be won, and how."""

from itertools import groupby

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.limits import Limit, spend, spend_on_storage
from accounts.visitors import player_of
from games import tasks
from games.engine import Deck, Line, Position, Rules, Unreadable, read_moves
from games.engine.describe import instructions
from games.features.daily import picking
from games.features.play.log import counted_size
from games.features.review import solutions
from games.features.review.views import steps_through
from games.features.table import challenges
from games.features.table.links import challenge_token, deal_url, game_url, solution_url
from games.features.table.views import to_the_daily, with_linked_deal
from games.jobs.views import waits_for_jobs
from games.models import Deal, Game
from games.wording import Text


@waits_for_jobs
@require_http_methods(["GET", "HEAD", "POST"])
def solution(request: HttpRequest, rules: Rules, letters: str) -> HttpResponse:
    return with_linked_deal(_solution, request, rules, letters)


def _solution(request: HttpRequest, deck: Deck, rules: Rules) -> HttpResponse:
    player = player_of(request)
    if picking.is_secret(player, deck):
        return to_the_daily(request)
    if counted := solutions.counted_game(player, deck):
        messages.info(request, _("You are playing those cards in this game. Use Hint for help."))
        return redirect(game_url(counted))
    game = Game.of(Deal.of(deck), rules, challenge=_challenge(request, deck, rules))
    if request.method == "POST":
        spend(request, Limit.NEW_GAMES)
        spend_on_storage(request, counted_size(0))
        solutions.ask(player, deck, rules, game.challenge)
        return redirect(solution_url(game))

    table = reverse("challenge", args=[challenge_token(game)]) if game.challenge else deal_url(game)
    context = {"game": game, "deal_url": table}
    if not solutions.may_see(player, deck):
        return render(request, "review/ask_solution.html", context)
    spend(request, Limit.REVIEWS)
    verdict, moves = tasks.solution.ask(game.start.to_text())
    line = read_moves(moves)
    context |= {"verdict": verdict, "first_step": 0, "told": _told(game.start, line)}
    return render(request, "review/solution.html", context | steps_through(game, line))


def _challenge(request: HttpRequest, deck: Deck, rules: Rules) -> str:
    """The result to beat, if the player came from a challenge with these cards."""
    try:
        cards, result = challenges.read(request.GET.get("challenge", ""))
    except Unreadable:
        return ""
    return result.to_text() if (cards, result.rules) == (deck, rules) else ""


def _told(position: Position, line: Line) -> list[tuple[int, Text, int]]:
    """For someone with real cards: each move's number, its words, and how often it is made."""
    told, number = [], 1
    for text, same in groupby(instructions(position, line)):
        told.append((number, text, times := len(list(same))))
        number += times
    return told
