"""Playing by the usual tips, from what shows on the table. Needs no compiled code."""

from collections.abc import Iterator
from itertools import pairwise

from games.engine.cards import KING, Card, is_red, rank, suit
from games.engine.moves import DRAW, HOME, Line, Move
from games.engine.position import PILES, Position
from games.engine.rules import play
from games.engine.safe import is_safe


def by_tips(position: Position) -> Iterator[Move]:
    """The card moves that make progress, best first."""
    piles, down = position.piles, position.down
    ready = _ready_for_home(position)
    perches = _perches(position)
    waste = position.waste[-1:]
    tops = [card for card in (*(pile[-1] for pile in piles if pile), *waste) if card in ready]
    yield from (Move(card, HOME) for card in tops if is_safe(position, card))

    longest_first = sorted(PILES, key=down.__getitem__, reverse=True)
    wanted = [*(piles[at][down[at]] for at in longest_first if down[at]), *waste]
    for card in wanted:
        if card in perches:
            yield Move(card, perches[card])
        if card in tops:
            yield Move(card, HOME)
    if all(piles) and KING in map(rank, wanted):
        feet = (piles[at][0] for at in PILES if not down[at])
        yield from (Move(card, perches[card]) for card in feet if card in perches)
    yield from (Move(card, HOME) for card in tops)
    for at in PILES:
        for under, card in pairwise(position.face_up(at)):
            if under in ready and card in perches:
                yield Move(card, perches[card])


def win_by_tips(position: Position) -> Line:
    """A win by always following the best tip, or no moves if that gets stuck."""
    line: list[Move] = []
    seen = set()
    while not position.won:
        move = next(by_tips(position), DRAW)
        if position in seen or (move == DRAW and not position.can_draw):
            return ()
        seen.add(position)
        position = play(position, move)
        line.append(move)
    return tuple(line)


def _ready_for_home(position: Position) -> set[Card]:
    return {0, 1, 2, 3} | {cards[-1] + 4 for cards in position.foundations if cards}


def _perches(position: Position) -> dict[Card, int]:
    """Each card that would fit on a pile, with the first such pile."""
    perches = {}
    for at in reversed(PILES):
        pile = position.places[at]
        if not pile:
            perches.update(dict.fromkeys(range(48, 52), at))
        elif (below := pile[-1] - suit(pile[-1]) - 4) >= 0:
            first, second = (0, 3) if is_red(pile[-1]) else (1, 2)
            perches[below + first] = perches[below + second] = at
    return perches
