"""Hints whose moves a test chooses."""

from games.engine.finish import finishing_line
from games.engine.notation import read_moves, write_moves
from games.engine.rules import play_all
from games.models import HintPlan
from tests.support.deals import CLEAR_PILES

KINGS_ON_WASTE = CLEAR_PILES + " draw" * 24
"""In the easy deal: every pile is empty, and the waste ends with QH QS KC KD KH KS."""


def plan_next_hint(game, words):
    """The game must have no face-down card left in its piles."""
    here, idea = game.state.position, read_moves(words)
    line = write_moves(idea + finishing_line(play_all(here, idea)))
    fields = {"position": here.to_text(), "line": line, "advised": len(idea)}
    HintPlan.objects.update_or_create(game=game, defaults=fields)
