"""Search with every card known. Importing it loads neither Numba nor NumPy.

`solve` and `review` are the names of modules, so here those two functions have longer ones.
"""

from games.solver.dealing import NoneFound, first_winnable
from games.solver.difficulty import Difficulty, Rated, fair_deal
from games.solver.grading import LOTS, candidates, drawn, first_of_grade
from games.solver.hints import Hint, Plan
from games.solver.lines import wins
from games.solver.review import Outcome
from games.solver.review import review as review_game
from games.solver.solve import Solution
from games.solver.solve import solve as solve_position
from games.solver.verdict import Verdict
from games.solver.warmup import ready, warm

__all__ = [
    "LOTS",
    "Difficulty",
    "Hint",
    "NoneFound",
    "Outcome",
    "Plan",
    "Rated",
    "Solution",
    "Verdict",
    "candidates",
    "drawn",
    "fair_deal",
    "first_of_grade",
    "first_winnable",
    "ready",
    "review_game",
    "solve_position",
    "warm",
    "wins",
]
