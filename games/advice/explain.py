"""Chooses the sentences of a hint. It is given only the seen cards, so it can name no other."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from games.advice.ideas import Event
from games.engine.cards import ACE, rank
from games.engine.describe import CardMove, instruction
from games.engine.moves import DRAW
from games.engine.position import FOUNDATIONS, PILES, STOCK, WASTE
from games.engine.rules import fits_pile, foundation_for
from games.engine.seen import Seen
from games.wording import HintText, MoveText, Text, paragraph

_MOST_PARTS = 2


def explained(events: Sequence[Event], seen: Seen, *, needs_hidden: bool) -> Iterator[Text]:
    """For each move, what is left of the idea."""
    looks = events[-1].move == DRAW
    aim = _looked_for(seen.after(tuple(event.move for event in events[:-1]))) if looks else None
    for done in range(len(events)):
        parts = list(_parts(events[done:]))
        cost = sum(event.cost for event in events[done:])
        yield paragraph(
            *_story(parts),
            aim if len(parts) <= _MOST_PARTS else None,
            HintText.COST(count=cost) if cost else None,
            HintText.NEEDS_HIDDEN() if needs_hidden else None,
        )


def _story(parts: list[list[Event]]) -> Iterator[Text]:
    before = None
    for part in parts[:_MOST_PARTS]:
        yield _sentence(part, before)
        before = part[-1]
        if before.effect.turned or before.empties:
            yield HintText.TURNS_UP() if before.effect.turned else HintText.EMPTIES()
    if len(parts) > _MOST_PARTS:
        last = parts[-1][-1]
        yield HintText.LEADS_TO(card=last.move.card) if last.effect.turned else HintText.MORE()


def _parts(events: Sequence[Event]) -> Iterator[list[Event]]:
    """A sentence's worth: a move with the draws that lead to it, or a run of cards going home."""
    part: list[Event] = []
    for _, run in groupby(events, key=lambda event: _goes_home(event) or id(event)):
        alike = list(run)
        if part and alike[0].move != DRAW:
            # Draws join the card that they bring up, and no other.
            yield [*part, alike.pop(0)] if alike[0].effect.source == WASTE else part
            part = []
        if alike and alike[0].move == DRAW:
            part += alike
        elif alike:
            yield alike
    if part:
        yield part


def _goes_home(event: Event) -> bool:
    return event.effect.target in FOUNDATIONS


def _sentence(part: list[Event], before: Event | None) -> Text:
    last = part[-1]
    draws = sum(event.move == DRAW for event in part)
    if last.move == DRAW:
        if part[0].effect.target == STOCK:
            return MoveText.DRAW_AGAIN()
        return HintText.THEN_DRAW() if before else MoveText.DRAW()
    if not draws and len(part) > 1:
        return HintText.SEVERAL_HOME(cards=[event.move.card for event in part])
    follows = before and before.move.card == last.onto and before.effect.size == 1
    if follows and not draws and last.effect.source in PILES and before and not before.empties:
        return HintText.THEN_ON_IT(card=last.move.card)
    return instruction(CardMove(last.move.card, last.effect, last.onto, draws))


def _looked_for(seen: Seen) -> Text:
    """An unseen card that could be played at once, and best one that frees a covered pile."""
    table = seen.imagined()
    playable = [card for card in seen.unknown if any(fits_pile(card, to) for to in table.piles)]
    for pile in sorted(PILES, key=seen.down.__getitem__, reverse=True):
        down = seen.down[pile]
        if not down:
            break
        card = table.piles[pile][down]
        has_place = foundation_for(table, card) or any(fits_pile(card, to) for to in table.piles)
        perches = [perch for perch in playable if fits_pile(card, (perch,))]
        if perches and not has_place:
            return HintText.LOOK_FOR(kind=perches[0], card=card)
    if any(rank(card) == ACE for card in seen.unknown):
        return HintText.LOOK_FOR_ACE()
    return HintText.UNSEEN(count=seen.places[STOCK].count(None))
