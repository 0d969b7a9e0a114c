"""Judging a game: what was the player's doing, and what was the cards'. It needs no database."""

from games.judge.findings import Judgement, Report
from games.judge.game import judge
from games.judge.lessons import Lesson, lessons_of
from games.judge.themes import Theme
from games.judge.vegas import yardsticks
