"""Puzzles: finding them, checking an answer, and rating them and their solvers."""

from games.puzzles.answers import AS_GOOD, Answer, can_be_set, check_answer
from games.puzzles.bank import Puzzle, read_bank
from games.puzzles.mining import puzzles_in, stock_seen
