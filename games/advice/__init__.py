"""Hints: the coach's idea, among those that the solver proves to keep the win."""

from games.advice.counsel import Advice, HintStep, Idea, counsel
from games.advice.real_table import advise_table
