"""The coach: a player that sees no hidden card. Importing it loads neither Numba nor NumPy."""

from games.coach.advice import chance, choose, options, play, weigh
from games.coach.answers import Choice, Lead, Weight
from games.coach.warmup import ready, warm
