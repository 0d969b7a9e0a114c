"""Advice for a table of real cards, of which only the seen ones are known."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import islice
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
    if not line and not forward:
        return TableAdvice(Answer.STUCK, (), 0, TableText.NO_MOVE(), Text())
    only_looks = set(line) == {DRAW}
    answer = Answer.LOOK if only_looks and not forward else Answer.MOVE
    also = (step.text for step in _steps(table, forward))
    aside = paragraph(TableText.ALSO(), *also) if only_looks and forward else Text()
    return TableAdvice(
        answer, tuple(_steps(table, line or forward)), chance, _outlook(seen, chance), aside
    )


def _outlook(seen: Seen, chance: float) -> Text:
    if not chance:
        return TableText.NO_WIN()
    if chance == 1 and not seen.unknown:
        return TableText.SURE()
    return TableText.CHANCE(percent=min(max(round(100 * chance), 1), 99))


def _steps(table: Position, line: Line) -> Iterator[TableStep]:
    rest = iter(line)
    for move in card_moves(table, line):
        yield (step := TableStep(tuple(islice(rest, move.draws + 1)), instruction(move)))
        table = play_all(table, step.moves)
    draws = len(list(rest))
    while draws:
        count = min(draws, -(-len(table.stock) // table.draw))
        text = TableText.DRAWS(count=count) if count > 1 else MoveText.DRAW()
        yield (step := TableStep((DRAW,) * max(count, 1), text if count else MoveText.TURN_OVER()))
        table, draws = play_all(table, step.moves), draws - len(step.moves)
