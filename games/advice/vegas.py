"""Hints in Vegas. Few deals can be won, so the coach advises alone, for the most cards home."""

from games import coach
from games.advice.explain import explained
from games.advice.ideas import events_of, first_idea
from games.engine.moves import Move
from games.engine.seen import Seen
from games.wording import Text


def vegas_steps(seen: Seen) -> list[tuple[Move, Text]]:
    """Each move of the coach's next idea, with its reason. There are none if it would cash in."""
    line = coach.choose(seen).line
    if not line:
        return []
    events = first_idea(events_of(seen, line, 0))
    reasons = explained(events, seen, needs_hidden=False)
    return [(event.move, reason) for event, reason in zip(events, reasons, strict=True)]
