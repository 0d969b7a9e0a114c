"""Where a game lives, and the link that shares its deal."""

from django.http import HttpRequest
from django.urls import reverse

from games import challenges
from games.engine import to_letters
from games.models import Game
from games.services import dailies


def game_url(game: Game) -> str:
    if game.daily_id:
        return reverse("daily_date", args=[game.daily_id])
    return reverse("game", args=[game.key])


def deal_url(game: Game) -> str:
    return reverse("shared_deal", args=[game.draw, to_letters(game.deal.order)])


def challenge_token(game: Game) -> str:
    """The token of the link that this challenge was opened from."""
    return challenges.write(game.deal.order, challenges.Result.from_text(game.challenge))


def solution_url(game: Game) -> str:
    """From a challenge, the page can then lead back to it."""
    query = {"challenge": challenge_token(game)} if game.challenge else {}
    return reverse("solution", args=[game.draw, to_letters(game.deal.order)], query=query)


def share_link(request: HttpRequest, game: Game) -> str:
    """For an ended game. While a daily is live, its link names the date and not the cards."""
    day = dailies.live_date(game.deal.order)
    return request.build_absolute_uri(reverse("daily_date", args=[day]) if day else deal_url(game))


def challenge_link(request: HttpRequest, game: Game, result: challenges.Result) -> str:
    """Nothing while the cards are those of a live daily."""
    if dailies.live_date(game.deal.order):
        return ""
    token = challenges.write(game.deal.order, result)
    return request.build_absolute_uri(reverse("challenge", args=[token]))
