"""The levels of a Winnable deal."""

from enum import StrEnum


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    ANY = "any"
    """Not rated, like every deal that is not Winnable."""


RATED = (Grade.EASY, Grade.MEDIUM, Grade.HARD, Grade.EXPERT)
