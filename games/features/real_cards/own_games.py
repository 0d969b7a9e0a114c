"""Notices when a table of "real cards" is from a game on the site, where asking counts as help."""

from collections.abc import Iterator
from contextlib import suppress

from django.utils import timezone

from accounts.models import Player
from games.engine import PILES, Position, Seen, Verb
from games.features.daily.days import DAY, over_everywhere
from games.features.play import saving
from games.features.play.access import GameAccess, NoSuchGame
from games.models import DailyDeal, Game, Status
from games.models.game import COUNTED_KINDS

_ENOUGH_PILES, _ENOUGH_TALON = 3, 6
"""So many cards in their dealt places, with none out of place, are no accident."""


def is_from(seen: Seen, start: Position) -> bool:
    """Whether the table could have come from this deal, and shows enough of it to be sure."""
    fixed = [
        (pile, depth)
        for pile in PILES
        for depth, card in enumerate(seen.places[pile][: seen.down[pile] + 1])
        if card is not None
    ]
    in_place = [
        (pile, depth)
        for pile, depth in fixed
        if seen.places[pile][depth] == start.places[pile][depth]
    ]
    # Only a pile with no face-down card can have been emptied and filled again.
    if any(seen.down[pile] for pile, _ in set(fixed).difference(in_place)):
        return False
    talon = [card for card in seen.talon if card is not None]
    if talon != [card for card in start.stock[::-1] if card in talon]:
        return False
    return len(in_place) >= _ENOUGH_PILES or len(talon) >= _ENOUGH_TALON


def _shows(seen: Seen, game: Game) -> bool:
    """Whether the piles are just as they lie in the game, which late in it may be all there is."""
    table = game.state.position
    runs = [seen.places[pile][seen.down[pile] :] for pile in PILES]
    return sum(map(len, runs)) >= _ENOUGH_TALON and runs == [table.face_up(pile) for pile in PILES]


def open_games_of(player: Player, seen: Seen) -> list[Game]:
    games = Game.objects.owned_by(player).filter(kind__in=COUNTED_KINDS, status=Status.OPEN)
    return [
        game
        for game in games.select_related("deal")
        if is_from(seen, game.start) or _shows(seen, game)
    ]


def live_dailies_of(seen: Seen) -> Iterator[DailyDeal]:
    now = timezone.now()
    near = DailyDeal.objects.filter(date__range=(now.date() - DAY, now.date() + DAY))
    for daily in near.select_related("deal"):
        if not over_everywhere(daily.date, now) and is_from(
            seen, Position.dealt(daily.deal.deck, 1)
        ):
            yield daily


def count_as_hint(access: GameAccess) -> bool:
    """Log one hint, however often they ask. False if the game has ended, or is not theirs now."""
    with suppress(NoSuchGame), access.locked() as game, saving.logged_actions(game, access) as log:
        if game.is_open and not game.hints:
            log.add(Verb.ADVICE, timezone.now())
            log.add(Verb.HINT, timezone.now())
        return game.is_open
    return False
