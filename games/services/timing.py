"""What a page says about when its plays were made, and how far the server believes it."""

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
        """No action is older than the arrival of the last, so unclaimed time counts in the next."""
        return min(now, game.acted_at or _stamped(game.key, self.opened) or now)


def stamp(key: UUID) -> str:
    """Proof of when a table was shown, which bounds the times of its first post."""
    return _signer(key).sign(str(int(timezone.now().timestamp() * 1000)))


def _stamped(key: UUID, text: str) -> datetime | None:
    try:
        return datetime.fromtimestamp(int(_signer(key).unsign(text)) / 1000, UTC)
    except signing.BadSignature:
        return None


def _signer(key: UUID) -> signing.Signer:
    return signing.Signer(salt=f"opened:{key.hex}")
