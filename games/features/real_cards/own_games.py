"""Notices when a table of "real cards" is from a game on the site, where asking counts as help."""

from collections.abc import Iterator
from contextlib import suppress

from django.utils import timezone

from accounts.models import Player
from games.engine import PILES, Position, Seen, Verb
from games.features.daily.days import DAY, begun_somewhere, over_everywhere
from games.features.play import saving
from games.features.play.access import GameAccess, NoSuchGame
from games.models import DailyDeal, Game, Status
from games.models.game import COUNTED_KINDS

_ENOUGH_IN_PLACE, _ENOUGH_IN_ORDER = 3, 6
"""So many cards where they were dealt, or in the same order, are no accident."""


def is_from(seen: Seen, start: Position) -> bool:
    """Whether the table is from this deal, even with its piles in another order or a card wrong."""
    right = wrong = 0
    for pile in PILES:
        for depth, card in enumerate(seen.places[pile][: seen.down[pile] + 1]):
            if not seen.down[pile]:
                # This pile may have been emptied and filled again, so it proves nothing wrong.
                right += card == start.places[pile][0]
            elif any((card,) == cards[depth : depth + 1] for cards in start.piles):
                right += 1
            elif card is not None:
                wrong += 1
    talon = [card for card in seen.talon if card is not None]
    wrong += talon != [card for card in start.stock[::-1] if card in talon]
    if wrong:
        return wrong == 1 and right > _ENOUGH_IN_PLACE
    return right >= _ENOUGH_IN_PLACE or len(talon) >= _ENOUGH_IN_ORDER


def _shows(seen: Seen, game: Game) -> bool:
    """Whether the piles are just as they lie in the game, which late in it may be all there is."""
    runs = [seen.places[pile][seen.down[pile] :] for pile in PILES]
    theirs = map(game.state.position.face_up, PILES)
    return sum(map(len, runs)) >= _ENOUGH_IN_ORDER and set(runs) == set(theirs)


def open_games_of(player: Player, seen: Seen) -> list[Game]:
    games = Game.objects.owned_by(player).filter(kind__in=COUNTED_KINDS, status=Status.OPEN)
    return [
        game
        for game in games.select_related("deal")
        if is_from(seen, game.start) or _shows(seen, game)
    ]


def live_dailies_of(seen: Seen) -> Iterator[DailyDeal]:
    """Never one that nobody can see yet, since a match would tell its cards."""
    now = timezone.now()
    near = DailyDeal.objects.filter(date__range=(now.date() - DAY, now.date() + DAY))
    for daily in near.select_related("deal"):
        is_live = begun_somewhere(daily.date, now) and not over_everywhere(daily.date, now)
        if is_live and is_from(seen, Position.dealt(daily.deal.deck, 1)):
            yield daily


def count_as_hint(access: GameAccess) -> bool:
    """Log the game's first hint, and say if this was it. More would confirm guesses at cards."""
    with suppress(NoSuchGame), access.locked() as game, saving.logged_actions(game, access) as log:
        if game.is_open and not game.hints:
            log.add(Verb.ADVICE, timezone.now())
            log.add(Verb.HINT, timezone.now())
            return True
    return False
