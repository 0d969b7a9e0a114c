"""The time since a game's last action, for as long as its cards have been showing."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from games.engine.scoring import clock_ms


class ClockSignal(StrEnum):
    """A page says that its cards are hidden or shown. It is not an action, so it is not logged."""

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
        """Count up to this moment. A pause with no resume counts too, since a move was made."""
        moment = max(moment, self.at)
        return Stopwatch(moment, clock_ms(timedelta(milliseconds=self.ms) + (moment - self.at)))

    def after(self, signal: ClockSignal, moment: datetime) -> "Stopwatch":
        """Pause or resume. A repeat changes nothing, so a resend is safe."""
        if self.paused == (signal is ClockSignal.PAUSE):
            return self
        if self.paused:
            return Stopwatch(max(moment, self.at), self.ms)
        return self.run_to(moment)._replace(paused=True)
