"""Charges for hints: once for an idea, when it is shown or followed."""

from datetime import datetime
from typing import NamedTuple

from games.advice import Advice
from games.engine import DRAW, PILES, Card, Move, Play, Position, Verb, play_all
from games.features.play.log import Log
from games.models import Game, HintPlan

MOST_UNSHOWN = 20
"""Hints of one game that wait to be paid for. Any more are charged at once."""
MOST_PAID = 2_000
"""Positions remembered as paid for. A game played by hints alone has a few hundred."""


class SentHint(NamedTuple):
    """A hint that was sent, as the fingerprints of positions."""

    covers: list[int]
    """Where asking again is free. The first is where it was asked."""
    end: int
    """Where its last move leads."""
    card: Card | None = None
    """The first card that it moves."""
    goes_home: bool = False

    def is_followed(self, move: Move, reached: set[int]) -> bool:
        """Whether the move goes the hint's way, or plays its card after other moves."""
        plays_card = move.card == self.card and (move.to not in PILES) == self.goes_home
        return plays_card or not reached.isdisjoint([*self.covers[1:], self.end])


def plan_of(game: Game) -> HintPlan:
    """The game's stored plan, or a new one. It is read once for each copy of the game."""
    return getattr(game, "hintplan", None) or HintPlan(game=game)


def is_paid(game: Game) -> bool:
    """Whether asking here is free, because of a hint that was paid for."""
    return game.hints > 0 and not _fingerprints(game.state.position).isdisjoint(plan_of(game).paid)


def price_here(game: Game) -> int:
    price = game.state.hint_price
    return 0 if price and is_paid(game) else price


def _fingerprint(position: Position) -> int:
    return position.normalised().fingerprint()


def _fingerprints(position: Position) -> set[int]:
    """Both forms of its fingerprint, since older games stored the one that is not normalised."""
    return {_fingerprint(position), position.fingerprint()}


class HintCharges:
    """Adds the charges for hints to a locked game's log. `save` stores what they paid for."""

    def __init__(self, log: Log) -> None:
        self.log, self.game = log, log.game
        self._changed = False

    @property
    def _unshown(self) -> list[SentHint]:
        return [SentHint(*each) for each in plan_of(self.game).unshown] if self.game.asked else []

    def is_due_at_once(self, *, pay_when_shown: bool) -> bool:
        """Whether a hint given here and now must be paid for with the answer."""
        may_wait = pay_when_shown and len(self._unshown) < MOST_UNSHOWN
        return not may_wait and not is_paid(self.game)

    def give(self, advice: Advice, now: datetime, *, charge: bool) -> None:
        """Record a proven hint for this position, as paid or as not yet shown."""
        position = self.game.state.position
        end = play_all(position, (step.move for step in advice.steps))
        given = SentHint(list(advice.covers), _fingerprint(end))
        if first := next((step.move for step in advice.steps if step.move != DRAW), None):
            given = given._replace(card=first.card, goes_home=first.to not in PILES)
        if charge:
            self.log.add(Verb.HINT, now)
        if charge or is_paid(self.game):
            self._mark_paid(given.covers)
        else:
            others = [each for each in self._unshown if each.covers[0] != given.covers[0]]
            plan_of(self.game).unshown, self._changed = [*others, given], True

    def pay_for_shown(self, now: datetime, made: datetime) -> None:
        """Charge for the hint that the page has shown in this position."""
        game = self.game
        if game.is_open and game.is_dealt and not is_paid(game):
            here = _fingerprints(game.state.position)
            covers = (each.covers for each in self._unshown if each.covers[0] in here)
            self.log.add(Verb.HINT, now, made)
            self._mark_paid(next(covers, [_fingerprint(game.state.position)]))

    def pay_if_followed(self, play: Play, now: datetime, made: datetime) -> None:
        """Charge for a hint that this move follows, though no page said that it showed it."""
        if isinstance(play, Move) and self.game.is_open and (unshown := self._unshown):
            reached = _fingerprints(play_all(self.game.state.position, [play]))
            for given in unshown:
                if given.is_followed(play, reached):
                    self.log.add(Verb.HINT, now, made)
                    self._mark_paid(given.covers)
                    return

    def _mark_paid(self, covers: list[int]) -> None:
        plan = plan_of(self.game)
        plan.paid = list(dict.fromkeys([*plan.paid, *covers]))[-MOST_PAID:]
        plan.unshown = [each for each in self._unshown if each.covers[0] not in covers]
        self._changed = True

    def save(self) -> None:
        if self._changed:
            plan_of(self.game).save()
