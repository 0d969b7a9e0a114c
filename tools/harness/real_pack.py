"""A player with real cards, who keeps the deal secret and only says which card turned up."""

from collections.abc import Callable, Iterable

from games.engine import Card, Line, Position, Seen, carry_out, effect_of, showing
from games.engine.seen import shown_by
from games.formats import write_table


def as_told(position: Position, known: Iterable[Card]) -> Seen:
    """Unlike `Seen.of`, it leaves out the waste cards that the player has not named."""
    named = showing(position).difference(position.waste[:-1]).union(known)
    places = tuple(
        tuple(card if card in named else None for card in cards) for cards in position.places
    )
    return Seen(position.rules, places, position.down, position.passes_left)


def follow_advice(position: Position, ask: Callable[[str], Line]) -> Position:
    """Play each line that `ask` gives for the table as text, until it gives none."""
    known = set(as_told(position, ()).known)
    while line := ask(write_table(as_told(position, known))):
        for move in line:
            effect = effect_of(position, move)
            position = carry_out(position, effect)
            known.update(shown_by(effect, position))
    return position
