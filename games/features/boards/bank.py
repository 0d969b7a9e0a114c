"""The Vegas bank. It is summed from its deals each time, so it cannot drift from them."""

from itertools import accumulate
from math import ceil
from typing import NamedTuple

from django.db.models import F, QuerySet, Sum

from accounts.models import Player
from games.engine import Position
from games.engine.scoring import VEGAS_STAKE, vegas_score
from games.features.boards.progress import chart_points
from games.models import Game, Status
from games.models.game import IN_BANK
from games.templatetags.numbers import signed

_SCORE = F("points") - VEGAS_STAKE


def _deals(player: Player) -> QuerySet[Game]:
    return Game.objects.owned_by(player).filter(IN_BANK)


def balance(player: Player, without: Game | None = None) -> int:
    deals = _deals(player).exclude(key=without.key) if without else _deals(player)
    return int(deals.aggregate(total=Sum(_SCORE, default=0))["total"])


def difference(player: Player) -> int:
    """How far the balance is above what the cards at home have earned. It should be 0."""
    rows = _deals(player).values_list(_SCORE, "position")
    return sum(score - vegas_score(Position.from_text(text).cards_home) for score, text in rows)


class Statement(NamedTuple):
    scores: list[int]
    """Of each deal, oldest first, with those in play last."""
    in_play: int
    newest: int
    """The id of the deal that ended last."""

    @property
    def balance(self) -> int:
        return sum(self.scores)

    @property
    def _reach(self) -> int:
        return 50 * max(1, ceil(max(map(abs, accumulate(self.scores))) / 50))

    @property
    def labels(self) -> list[str]:
        """For the chart's top, middle and foot."""
        return [signed(amount) for amount in (self._reach, 0, -self._reach)]

    @property
    def points(self) -> str:
        return chart_points(list(accumulate(self.scores, initial=0)), -self._reach, self._reach)


def statement(player: Player) -> Statement | None:
    """None for a player who has never played for the bank."""
    ordered = _deals(player).order_by(F("ended_at").asc(nulls_last=True), "pk")
    rows = list(ordered.values_list("pk", "status", _SCORE))
    if not rows and not Game.objects.owned_by(player).filter(cleared=True).exists():
        return None
    ended = [pk for pk, status, _ in rows if status != Status.OPEN]
    return Statement(
        [score for *_, score in rows], len(rows) - len(ended), ended[-1] if ended else 0
    )


def reset(player: Player, newest: int) -> None:
    """Take out the `newest` deal and all that ended before it. A repeat does nothing."""
    if ended_at := _deals(player).filter(pk=newest).values_list("ended_at", flat=True).first():
        _deals(player).filter(ended_at__lte=ended_at).update(cleared=True)
