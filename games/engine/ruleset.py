"""The rules that a player chooses before a deal."""

import re
from enum import StrEnum
from typing import NamedTuple, Self

DRAWS = (1, 3)
PASSES = (1, 2, 3)
CODE = "[13](?:p[123])?v?"


class Scoring(StrEnum):
    STANDARD = "standard"
    VEGAS = "vegas"


class Rules(NamedTuple):
    draw: int
    passes: int | None = None
    """Times through the stock, or None for no limit."""
    scoring: Scoring = Scoring.STANDARD

    @classmethod
    def vegas(cls, draw: int) -> Self:
        """As casinos play it: one pass in Draw 1, and three in Draw 3."""
        return cls(draw, draw, Scoring.VEGAS)

    @property
    def is_vegas(self) -> bool:
        return self.scoring == Scoring.VEGAS

    @property
    def is_standard(self) -> bool:
        """Unlimited passes and standard scoring."""
        return self == Rules(self.draw)

    @property
    def has_bank(self) -> bool:
        """Only the casinos' rules are played for the bank."""
        return self == Rules.vegas(self.draw)

    @property
    def passes_left(self) -> int | None:
        """As a deal begins."""
        return self.passes and self.passes - 1

    def played_to_win(self) -> Self:
        """The same draw and limit under standard scoring."""
        return self._replace(scoring=Scoring.STANDARD)

    @property
    def code(self) -> str:
        """The short form that links and rows hold, such as 1, 3p3 or 1p1v."""
        return f"{self.draw}{f'p{self.passes}' if self.passes else ''}{'v' * self.is_vegas}"

    @classmethod
    def from_code(cls, code: str) -> Self:
        if not re.fullmatch(CODE, code):
            raise ValueError(f"{code!r} is not a code of rules.")
        scoring = Scoring.VEGAS if code.endswith("v") else Scoring.STANDARD
        return cls(int(code[0]), int(code[2]) if "p" in code else None, scoring)

    def to_byte(self) -> int:
        """For a challenge link. Under the standard rules it is the draw."""
        return self.draw | (self.passes or 0) << 2 | self.is_vegas << 4

    @classmethod
    def from_byte(cls, byte: int) -> Self:
        return cls(
            byte & 3, byte >> 2 & 3 or None, Scoring.VEGAS if byte >> 4 else Scoring.STANDARD
        )
