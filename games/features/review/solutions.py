"""Solves a deal that a player brought. Asking counts as help with those cards."""

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from accounts.visitors import locked
from games.engine import Deck, Rules, Verb, write_cards
from games.features.play import offers, store
from games.features.play.log import Log
from games.models import Game, Kind, Status
from games.models.game import COUNTED_KINDS


def _games(player: Player, deck: Deck) -> QuerySet[Game]:
    return Game.objects.owned_by(player).filter(deal__cards=write_cards(deck))


def counted_game(player: Player, deck: Deck) -> Game | None:
    """The player's open game with these cards, if it is one that counts."""
    return _games(player, deck).filter(kind__in=COUNTED_KINDS, status=Status.OPEN).first()


def may_see(player: Player, deck: Deck) -> bool:
    """Whether these cards can no longer give this player a clean win."""
    practised = _games(player, deck).filter(kind=Kind.PRACTICE)
    return practised.filter(Q(asked=True) | ~Q(status=Status.OPEN)).exists()


@transaction.atomic
def ask(player: Player, deck: Deck, rules: Rules, challenge: str = "") -> None:
    """Log the question in a Practice game, so that no win with these cards is clean."""
    player = locked(player)
    if may_see(player, deck):
        return
    game, ticket = offers.practice_table(player, deck, rules, challenge)
    if ticket:
        offers.store(player, game)
    held = Game.objects.select_for_update().filter(key=game.key, status=Status.OPEN).first()
    if held:
        log = Log(held)
        log.add(Verb.VERDICT, timezone.now())
        store.save(held, log.added)
