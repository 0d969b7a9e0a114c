"""A puzzle, and the bank of them that ships. `python -m tools.training.puzzles` writes it."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self

from games.engine.cards import Deck, from_letters, to_letters
from games.engine.moves import Line, Move
from games.engine.notation import read_moves, write_moves
from games.engine.position import Position
from games.engine.rules import play_all
from games.judge import Theme

BANK = Path(__file__).with_name("bank.tsv")


class Puzzle(NamedTuple):
    draw: int
    deal: Deck
    moves: Line
    """Up to the position. They show the whole stock."""
    solution: Line
    """Its last move turns up a card."""
    tempting: Move | None
    """The worse move that the usual tips lead to. None if they find no move."""
    theme: Theme
    rating: int

    @property
    def position(self) -> Position:
        return play_all(Position.dealt(self.deal, self.draw), self.moves)

    def to_text(self) -> str:
        lines = write_moves(self.moves), write_moves(self.solution), self.tempting or ""
        return "\t".join(
            map(str, (self.draw, to_letters(self.deal), *lines, self.theme, self.rating))
        )

    @classmethod
    def from_text(cls, text: str) -> Self:
        draw, deal, moves, solution, tempting, theme, rating = text.split("\t")
        lines = read_moves(moves), read_moves(solution), next(iter(read_moves(tempting)), None)
        return cls(int(draw), from_letters(deal), *lines, Theme(theme), int(rating))


def read_bank() -> Iterator[Puzzle]:
    return map(Puzzle.from_text, BANK.read_text(encoding="utf-8").splitlines())
