"""An idea in words. It is given only the seen cards, so it can name no other."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from games.advice.ideas import Event
from games.engine.cards import ACE, Card, colour_and_rank, rank, symbol
from games.engine.moves import DRAW
from games.engine.position import FOUNDATIONS, PILES, STOCK, WASTE
from games.engine.rules import fits_pile, foundation_for
from games.engine.seen import Seen

_MOST_SENTENCES = 3
_HIDDEN = "Only the hidden cards justify this."


def worded(events: Sequence[Event], seen: Seen, *, needs_hidden: bool) -> Iterator[str]:
    """For each move, what is left of the idea."""
    looks = events[-1].move == DRAW
    aim = _looked_for(seen.after(tuple(event.move for event in events[:-1]))) if looks else ""
    for done in range(len(events)):
        left = events[done:]
        notes = [aim, _cost([event.cost for event in left if event.effect.target == STOCK])]
        yield " ".join(filter(None, [*_story(left), *notes, _HIDDEN * needs_hidden]))


def _cost(passes: list[int]) -> str:
    times = {1: "", 2: " twice"}.get(len(passes), f" {len(passes)} times")
    return f"Turning the waste over{times} costs {sum(passes)} points." * any(passes)


def _story(events: Sequence[Event]) -> list[str]:
    parts = list(_parts(events))
    told = parts if len(parts) <= _MOST_SENTENCES else parts[: _MOST_SENTENCES - 1]
    sentences = [
        _sentence(part, told[number - 1][-1] if number else None)
        for number, part in enumerate(told)
    ]
    if untold := [event for part in parts[len(told) :] for event in part]:
        last = untold[-1]
        if last.effect.turned:
            sentences.append(
                f"That leads to moving the {symbol(last.move.card)} off a face-down card."
            )
        else:
            sentences.append("The rest is marked as you go.")
    return sentences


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


def _sentence(part: list[Event], before: Event | None) -> str:
    first, last = part[0], part[-1]
    if last.move == DRAW:
        over = any(event.effect.target == STOCK for event in part)
        what = "the waste over, and then the stock" if over else "the stock"
        return f"Then turn {what}." if before else f"Turn {what}."
    card = f"the {symbol(last.move.card)}"
    if first.move == DRAW:
        doing = f"Turn to {card} and {_placing(last, 'it')}"
    elif _goes_home(last):
        doing = f"Send {_listed([event.move.card for event in part])} home"
    elif before and before.move.card == last.onto and before.effect.size == 1:
        doing = f"It takes {card}"
    else:
        doing = _placing(last, card)
    gain = (
        ", which turns up a card" if last.effect.turned else ", which empties a pile" * last.empties
    )
    return f"{doing[0].upper()}{doing[1:]}{gain}."


def _placing(event: Event, card: str) -> str:
    if _goes_home(event):
        return f"send {card} home"
    if event.onto is None:
        return f"put {card} in an empty pile"
    if event.effect.source in FOUNDATIONS:
        return f"bring {card} back onto the {symbol(event.onto)}"
    return f"put {card} on the {symbol(event.onto)}"


def _listed(cards: list[Card]) -> str:
    *most, last = map(symbol, cards)
    return f"the {', '.join(most)} and {last}" if most else f"the {last}"


def _looked_for(seen: Seen) -> str:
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
            covered = f"{down} face-down cards" if down > 1 else "a face-down card"
            wanted = colour_and_rank(perches[0])
            return f"Watch for {wanted}: it would take the {symbol(card)}, which covers {covered}."
    if any(rank(card) == ACE for card in seen.unknown):
        return "Watch for an ace, to start a foundation."
    unseen = seen.places[STOCK].count(None)
    left = f"{unseen} of its cards" if unseen > 1 else "its last card"
    return f"You have yet to see {left}, and it helps to know what is there."
