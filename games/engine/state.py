"""A game in play: the position, with its score and what the player has learnt."""

from typing import NamedTuple

from games.engine import scoring
from games.engine.finish import can_finish, finished
from games.engine.moves import Effect, Move
from games.engine.position import Position
from games.engine.rules import IllegalMove, carry_out, effect_of, take_back
from games.engine.stuck import is_dead_end
from games.wording import Refusal


class UndoInfo(NamedTuple):
    """What Undo needs to take one move back."""

    effect: Effect
    points_before: int


class State(NamedTuple):
    position: Position
    points: int = 0
    """Earned by moves. Undo restores it."""
    penalty: int = 0
    """Paid for hints. Nothing restores it."""
    hints: int = 0
    stock_seen: bool = False

    @property
    def score(self) -> int:
        return scoring.score_of(self.points, self.penalty, self.position.rules)

    @property
    def balance(self) -> int:
        """The score, or less than 0 once Undo or Restart takes back points that paid for hints."""
        return self.points - self.penalty

    @property
    def full_hint_price(self) -> int:
        is_free = self.position.rules.is_vegas or self.hints < scoring.FREE_HINTS
        return 0 if is_free else scoring.HINT_COST

    @property
    def hint_price(self) -> int:
        """What a new hint would take, which is no more than the score shows."""
        return min(self.full_hint_price, max(0, self.balance))

    @property
    def stuck(self) -> bool:
        return self.stock_seen and is_dead_end(self.position)

    @property
    def finishable(self) -> bool:
        # Where the answer depends on the stock's order, it waits until that is known.
        any_order = self.position.draw == 1 and self.position.passes_left is None
        return (self.stock_seen or any_order) and can_finish(self.position)

    def after_move(self, move: Move) -> tuple["State", UndoInfo]:
        effect = effect_of(self.position, move)
        position = carry_out(self.position, effect)
        # A loss takes no more than the score shows.
        gain = max(scoring.points_for(effect, position.draw), -max(0, self.balance))
        seen = self.stock_seen or not position.stock
        state = State(position, self._points_at(position, gain), self.penalty, self.hints, seen)
        return state, UndoInfo(effect, self.points)

    def after_undo(self, step: UndoInfo) -> "State":
        position = take_back(self.position, step.effect)
        return self._replace(position=position, points=step.points_before)

    def after_restart(self, start: Position) -> "State":
        return self._replace(position=start, points=0)

    def after_hint(self) -> "State":
        return self._replace(hints=self.hints + 1, penalty=self.penalty + self.hint_price)

    def after_finish(self) -> "State":
        if not self.finishable:
            raise IllegalMove(Refusal.NO_FINISH())
        gain = scoring.TO_FOUNDATION * (52 - self.position.cards_home)
        position = finished(self.position)
        return self._replace(position=position, points=self._points_at(position, gain))

    def _points_at(self, position: Position, gain: int) -> int:
        """Vegas pays by the cards that are home, so no order of moves can add to it."""
        if position.rules.is_vegas:
            return scoring.VEGAS_PER_CARD * position.cards_home
        return self.points + gain
