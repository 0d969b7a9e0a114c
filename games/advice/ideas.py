"""What a line does, move by move, as far as the seen cards tell."""

from typing import NamedTuple

from games.engine.cards import Card
from games.engine.moves import DRAW, Effect, Line, Move
from games.engine.position import PILES, STOCK
from games.engine.seen import Seen
from games.engine.state import State

_ENDGAME_CARDS = 3
"""With nothing left to turn up, an idea is this many card moves."""


class Event(NamedTuple):
    move: Move
    effect: Effect
    onto: Card | None
    """The pile card that it lands on."""
    empties: bool
    """It makes room for a king, while that still matters."""
    cost: int
    """The points that turning the waste over takes."""


def events_of(seen: Seen, line: Line, score: int) -> list[Event]:
    """`score` is a state's balance, so that points which are still owed are earned first."""
    state, events = State(seen.imagined(), score), []
    for move in line:
        before = state
        state, (effect, _) = state.after_move(move)
        under = before.position.places[effect.target] if effect.target in PILES else ()
        is_empty = effect.source in PILES and not state.position.places[effect.source]
        empties = is_empty and any(seen.down)
        is_charged = effect.target == STOCK and not seen.rules.is_vegas
        cost = before.score - state.score if is_charged else 0
        events.append(Event(move, effect, under[-1] if under else None, empties, cost))
    return events


def first_idea(events: list[Event]) -> list[Event]:
    """Up to the first card that is turned up, even one that the player has seen before."""
    ends = [at for at, event in enumerate(events, 1) if event.effect.turned]
    if not ends and events[-1].move != DRAW:
        card_moves = [at for at, event in enumerate(events, 1) if event.move != DRAW]
        ends = card_moves[_ENDGAME_CARDS - 1 :]
    return events[: ends[0]] if ends else events
