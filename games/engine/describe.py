"""Chooses the sentence for a move. It names only cards that the move's player can see."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine.cards import Card
from games.engine.moves import DRAW, Effect, Line, Move
from games.engine.position import FOUNDATIONS, PILES, WASTE, Position
from games.engine.rules import carry_out, effect_of
from games.wording import MoveText, PastMoveText, Text


class CardMove(NamedTuple):
    """A card's move in a line."""

    card: Card
    effect: Effect
    onto: Card | None
    """The card of a pile that it lands on."""
    draws: int
    """How many came just before it."""

    @property
    def goes_home(self) -> bool:
        return self.effect.target in FOUNDATIONS


def card_moves(position: Position, line: Line) -> list[CardMove]:
    steps, draws = [], 0
    for move in line:
        effect = effect_of(position, move)
        if move != DRAW:
            under = position.places[effect.target] if effect.target in PILES else ()
            steps.append(CardMove(move.card, effect, under[-1] if under else None, draws))
        draws = draws + 1 if move == DRAW else 0
        position = carry_out(position, effect)
    return steps


def _target(step: CardMove) -> tuple[str, dict[str, Card]]:
    if step.onto is None:
        return "HOME" if step.goes_home else "EMPTY", {"card": step.card}
    return "CARD", {"card": step.card, "other": step.onto}


def instruction(step: CardMove) -> Text:
    """What to do, with where the card comes from."""
    if step.effect.source == WASTE:
        source = "STOCK" if step.draws else "WASTE"
    else:
        source = "PILE" if step.effect.source in PILES else "HOME"
    target, cards = _target(step)
    return MoveText[f"{source}_TO_{target}"](**cards)


def instructions(position: Position, line: Line) -> Iterator[Text]:
    """One for each move, each draw too."""
    for move in line:
        if move == DRAW:
            yield MoveText.DRAW() if position.stock else MoveText.TURN_OVER()
        else:
            yield instruction(*card_moves(position, (move,)))
        position = carry_out(position, effect_of(position, move))


def as_played(position: Position, move: Move) -> Text:
    if move == DRAW:
        return PastMoveText.DRAW() if position.stock else PastMoveText.TURN_OVER()
    target, cards = _target(*card_moves(position, (move,)))
    return PastMoveText[target](**cards)
