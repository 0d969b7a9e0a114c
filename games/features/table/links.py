"""The addresses of a game, and the links that share it."""

from django.http import HttpRequest
from django.urls import reverse

from games.engine import to_letters
from games.features.daily import picking
from games.features.table import challenges
from games.models import Game


def game_url(game: Game) -> str:
    if game.daily_id:
        return reverse("daily_date", args=[game.daily_id])
    return reverse("game", args=[game.key])


def deal_url(game: Game) -> str:
    return reverse("shared_deal", args=[game.rules, to_letters(game.deal.deck)])


def challenge_token(game: Game) -> str:
    """The token of the link that this challenge was opened from."""
    return challenges.write(game.deal.deck, challenges.WinResult.from_text(game.challenge))


def solution_url(game: Game) -> str:
    """The solution's address. From a challenge, it holds the way back."""
    query = {"challenge": challenge_token(game)} if game.challenge else {}
    return reverse("solution", args=[game.rules, to_letters(game.deal.deck)], query=query)


def share_link(request: HttpRequest, game: Game) -> str:
    """An ended game's link. While a daily is live, it names the date and not the cards."""
    day = picking.live_date(game.deal.deck)
    return request.build_absolute_uri(reverse("daily_date", args=[day]) if day else deal_url(game))


def challenge_link(request: HttpRequest, game: Game, result: challenges.WinResult) -> str:
    """A win's challenge link, or nothing if its cards are those of a live daily."""
    if picking.live_date(game.deal.deck):
        return ""
    token = challenges.write(game.deal.deck, result)
    return request.build_absolute_uri(reverse("challenge", args=[token]))
