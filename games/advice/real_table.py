"""Advice for a table of real cards, of which only the seen ones are known."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import takewhile
from math import ceil
from typing import NamedTuple

from games import coach
from games.engine.describe import card_moves, instruction
from games.engine.moves import DRAW, Line
from games.engine.position import Position
from games.engine.rules import play_all
from games.engine.seen import Seen
from games.engine.stuck import way_forward
from games.wording import MoveText, TableText, Text, paragraph


class Answer(StrEnum):
    """To "Am I stuck?"."""

    MOVE = "move"
    LOOK = "look"
    """No seen card can move on, but the stock or the waste has others."""
    STUCK = "stuck"
    WON = "won"


class TableStep(NamedTuple):
    moves: Line
    """One card's move with the draws that lead to it, or draws alone."""
    text: Text


class TableAdvice(NamedTuple):
    answer: Answer
    steps: tuple[TableStep, ...]
    chance: float
    outlook: Text
    """The chance, in words."""
    aside: Text
    """About the first step only."""


def advise_table(seen: Seen) -> TableAdvice:
    table = seen.imagined()
    if table.won:
        return TableAdvice(Answer.WON, (), 1, Text(), Text())
    line, chance = coach.choose(seen)
    forward = seen.until_new(way_forward(table, seen.within_reach()))
    line = line or forward or seen.draws_to_new()
    if not line:
        return TableAdvice(Answer.STUCK, (), 0, TableText.NO_MOVE(), Text())
    only_looks = set(line) == {DRAW}
    answer = Answer.LOOK if only_looks and not forward else Answer.MOVE
    also = (step.text for step in _steps(table, forward))
    aside = paragraph(TableText.ALSO(), *also) if only_looks and forward else Text()
    return TableAdvice(answer, tuple(_steps(table, line)), chance, _outlook(seen, chance), aside)


def _outlook(seen: Seen, chance: float) -> Text:
    if not chance:
        return TableText.NO_WIN()
    if chance == 1 and not seen.unknown:
        return TableText.SURE()
    return TableText.CHANCE(percent=min(max(round(100 * chance), 1), 99))


def _steps(table: Position, line: Line) -> Iterator[TableStep]:
    while line:
        step = _next_step(table, line)
        yield step
        table, line = play_all(table, step.moves), line[len(step.moves) :]


def _next_step(table: Position, line: Line) -> TableStep:
    draws = len(list(takewhile(lambda move: move == DRAW, line)))
    if draws and not table.stock:
        return TableStep((DRAW,), MoveText.TURN_OVER())
    # "Draw until you reach the card" is only clear one card at a time, within a pass.
    if not draws or (table.draw == 1 and draws <= len(table.stock) and draws < len(line)):
        moves = line[: draws + 1]
        return TableStep(moves, instruction(*card_moves(table, moves)))
    count = min(draws, ceil(len(table.stock) / table.draw))
    return TableStep(line[:count], TableText.DRAWS(count=count) if count > 1 else MoveText.DRAW())
