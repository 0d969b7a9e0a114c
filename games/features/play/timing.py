"""When the moves of a post were made, as far as the server can believe the page."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.core import signing
from django.utils import timezone

from games.models import Game


class Timing(NamedTuple):
    ages: Sequence[int] = ()
    """For each play, the milliseconds from its making to its sending. With none, all are new."""
    opened: str = ""
    """The page's stamp."""

    def made(self, index: int, now: datetime) -> datetime:
        return now - timedelta(milliseconds=self.ages[index]) if self.ages else now

    def earliest(self, game: Game, now: datetime) -> datetime:
        """The earliest time that a new action may claim: when the last one arrived."""
        return min(now, game.acted_at or _stamped(game.key, self.opened) or now)


def stamp(key: UUID) -> str:
    """Sign the time at which a table is shown. No move of its first post can be older."""
    return _signer(key).sign(str(int(timezone.now().timestamp() * 1000)))


def _stamped(key: UUID, text: str) -> datetime | None:
    try:
        return datetime.fromtimestamp(int(_signer(key).unsign(text)) / 1000, UTC)
    except signing.BadSignature:
        return None


def _signer(key: UUID) -> signing.Signer:
    return signing.Signer(salt=f"opened:{key.hex}")
