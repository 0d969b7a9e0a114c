"""Search with every card known. Importing it loads neither Numba nor NumPy."""

from games.solver.cards_home import MostHome, most_home
from games.solver.dealing import NoneFound, first_winnable
from games.solver.difficulty import Rated, fair_deal
from games.solver.grades import RATED, Grade
from games.solver.grading import (
    RANDOM_NUMBERS,
    candidate_from,
    candidates,
    first_of_grade,
    tilt_for,
)
from games.solver.hints import Hint, Plan, advise
from games.solver.lines import wins
from games.solver.review import Outcome
from games.solver.review import review as review_game
from games.solver.solve import Solution
from games.solver.solve import solve as solve_position
from games.solver.verdict import Verdict
from games.solver.warmup import ready, warm
