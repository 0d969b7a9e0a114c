"""The time since a game's last action, for as long as its cards have been showing."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from games.engine.scoring import clock_ms


class Cover(StrEnum):
    """What a page says of its cards. It is no action, so it is not logged and has no number."""

    PAUSE = "pause"
    RESUME = "resume"


class Stopwatch(NamedTuple):
    at: datetime
    """The moment up to which time has been counted."""
    ms: int = 0
    paused: bool = False

    def reading(self, now: datetime) -> int:
        return self.ms if self.paused else self.run_to(now).ms

    def run_to(self, moment: datetime) -> "Stopwatch":
        """A pause with no resume counts as play: the cards were showing somewhere."""
        moment = max(moment, self.at)
        return Stopwatch(moment, clock_ms(timedelta(milliseconds=self.ms) + (moment - self.at)))

    def after(self, cover: Cover, moment: datetime) -> "Stopwatch":
        """To be told the same thing twice changes nothing, so a resend is safe."""
        if self.paused == (cover is Cover.PAUSE):
            return self
        if self.paused:
            return Stopwatch(max(moment, self.at), self.ms)
        return self.run_to(moment)._replace(paused=True)
