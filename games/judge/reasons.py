"""What was wrong with a move, in cards that had been seen. explain.py chooses its words."""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from games.engine.cards import KING, Card, rank
from games.engine.describe import card_moves
from games.engine.moves import DRAW, HOME, Line, Move
from games.engine.position import FOUNDATIONS, PILES, STOCK, WASTE, Place, Position
from games.engine.rules import (
    IllegalMove,
    carry_out,
    effect_of,
    fits_pile,
    foundation_for,
    play_all,
    reachable,
)
from games.engine.seen import Seen


class Harm(StrEnum):
    """Each is something that the move did to `card`."""

    TOOK_PLACE = "took place"
    """It took the last place for it, on `other`."""
    TOOK_SPACE = "took space"
    SENT_HOME = "sent home"
    """It sent home `other`, which it could have lain on."""
    COVERED = "covered"
    """It covered it, when it could go home now or in the better line."""
    PINNED = "pinned"
    """It covered it with `other`, so that it cannot go home first."""
    REGROUPED = "regrouped"
    """In Draw 3, it put it out of reach."""
    PASSED = "passed"
    PASSED_FOR_GOOD = "passed for good"
    """With no pass left, it drew past it."""
    OUT_OF_STEP = "out of step"
    """In Draw 3, it left it out of reach at its turn in the better line."""
    LEFT_UNREACHED = "left unreached"
    """In Draw 3, it did not play `other`, which brings it within reach."""
    MISPLACED = "misplaced"
    """It put it on a pile, when the better line sends it home."""
    MISDIRECTED = "misdirected"
    """It put it somewhere else than the better line does."""
    RISKED_PLACE = "risked place"
    """It put it on `other`, the last place for its twin, which had not been seen."""
    RISKED_SPACE = "risked space"
    RISKED_HOME = "risked home"
    """It sent it home, when a card that had not been seen might need to lie on it."""
    SHIFTED = "shifted"
    """In Draw 3, it took it from the waste while some of the stock had not been seen."""
    EMPTIED = "emptied"
    """It moved it out of a pile that no king was ready for."""
    EARLY = "early"
    """It moved it before `other`, which the better line moves first."""
    NEEDLESS = "needless"
    """It was no part of the line that moves it and turns up a card."""
    OVERLOOKED = "overlooked"
    """It left it where it was, when the better line moves it."""


class Reason(NamedTuple):
    harm: Harm
    card: Card
    other: Card | None = None
    down: int = 0
    """How many face-down cards `card` lay directly on."""
    lies_in: Place | None = None
    """The stock or the waste, if it lay in one."""


def reason_for(seen: Seen, move: Move, better: Line) -> Reason:
    """`better` moves at least one card."""
    return next(_Comparison(seen, move, better).reasons())


def reason_to_wait(seen: Seen, move: Move) -> Reason | None:
    """Why it was better to look at more of the stock first, if the rules show a reason."""
    return next(_Comparison(seen, move, ()).risks(), None)


class _Comparison:
    def __init__(self, seen: Seen, move: Move, better: Line) -> None:
        self.move, self.seen, self.known = move, seen, seen.known
        self.before = before = seen.imagined()
        self.effect = effect_of(before, move)
        self.after, self.better = carry_out(before, self.effect), play_all(before, better)
        self.steps = card_moves(before, better)
        self.stock = sorted(self.known.intersection(before.waste + before.stock))
        bases = zip(before.piles, before.down, strict=True)
        self.down = {pile[down]: down for pile, down in bases if down}
        target = self.effect.target
        self.pile = before.places[target] if target in PILES else None
        self.used = move.card if self.pile is None else self.pile[-1] if self.pile else None
        """The card that nothing can now be laid on, or None for an empty pile."""

    def reasons(self) -> Iterator[Reason]:
        """Those that stand in the way of the better line come first, and the last always holds."""
        laid = [step for step in self.steps if step.effect.target in PILES]
        yield from self._denied(step.card for step in laid if step.onto == self.used)
        yield from self._covered(self._goes_home)
        yield from self._out_of_reach(step.card for step in self.steps)
        yield from self._out_of_step()
        yield from self._denied(sorted(self.down, key=self.down.__getitem__, reverse=True))
        yield from self._misplaced()
        yield from self._left_unreached()
        yield from self._out_of_reach(
            card for card in sorted(reachable(self.better)) if self._fits(self.better, card)
        )
        yield from self._denied(self.stock)
        yield from self._covered(lambda card: foundation_for(self.before, card) is not None)
        yield from self._emptied()
        yield from self._risked()
        yield self._order()

    def risks(self) -> Iterator[Reason]:
        yield from self._denied(sorted(self.down, key=self.down.__getitem__, reverse=True))
        if (
            self.before.draw == 3
            and self.before.passes_left != 0
            and self.move != DRAW
            and self.effect.source == WASTE
            and None in self.seen.places[STOCK]
        ):
            yield self._about(Harm.SHIFTED, self.move.card)
        yield from self._risked()
        yield from self._emptied()

    def _about(self, harm: Harm, card: Card, other: Card | None = None) -> Reason:
        lies_in = next((at for at in (WASTE, STOCK) if card in self.before.places[at]), None)
        return Reason(harm, card, other, self.down.get(card, 0), lies_in)

    def _fits(self, position: Position, card: Card) -> bool:
        """Whether it has a place there, not counting a card that has just turned up."""
        piles = (pile for pile in position.piles if not pile or pile[-1] in self.known)
        goes_home = foundation_for(position, card) is not None
        return goes_home or any(fits_pile(card, pile) for pile in piles)

    def _loses_its_place(self, card: Card) -> bool:
        if self.move == DRAW or card == self.move.card or self._fits(self.after, card):
            return False
        if self.pile is not None:
            return fits_pile(card, self.pile)
        # A card that goes home from the waste was a place only if it could have gone on a pile.
        laid = any(fits_pile(self.move.card, pile) for pile in self.before.piles)
        laid |= any(step.onto == self.move.card for step in self.steps)
        return fits_pile(card, (self.move.card,)) and (laid or self.effect.source in PILES)

    def _by_target(self, home: Harm, place: Harm, space: Harm) -> Harm:
        return home if self.pile is None else place if self.pile else space

    def _denied(self, cards: Iterable[Card]) -> Iterator[Reason]:
        harm = self._by_target(Harm.SENT_HOME, Harm.TOOK_PLACE, Harm.TOOK_SPACE)
        return (self._about(harm, card, self.used) for card in cards if self._loses_its_place(card))

    def _risked(self) -> Iterator[Reason]:
        if any(map(self._loses_its_place, self.seen.unknown)):
            harm = self._by_target(Harm.RISKED_HOME, Harm.RISKED_PLACE, Harm.RISKED_SPACE)
            yield self._about(harm, self.move.card, self.used)

    def _goes_home(self, card: Card) -> bool:
        """Whether the better line sends it straight there."""
        targets = (step.effect.target for step in self.steps if step.card == card)
        return next(targets, None) in FOUNDATIONS

    def _covered(self, is_wanted: Callable[[Card], bool]) -> Iterator[Reason]:
        if self.pile and is_wanted(self.pile[-1]):
            yield self._about(Harm.COVERED, self.pile[-1])

    def _misplaced(self) -> Iterator[Reason]:
        if self.pile is not None and self._goes_home(self.move.card):
            yield self._about(Harm.MISPLACED, self.move.card)

    def _out_of_reach(self, cards: Iterable[Card]) -> Iterator[Reason]:
        lost = reachable(self.before).keys() - reachable(self.after).keys() - {self.move.card}
        passed = Harm.PASSED if self.after.passes_left != 0 else Harm.PASSED_FOR_GOOD
        harm = passed if self.move == DRAW else Harm.REGROUPED
        return (self._about(harm, card) for card in cards if card in lost and card in self.known)

    def _out_of_step(self) -> Iterator[Reason]:
        """Follow the better line after the move, for as long as its cards still fit."""
        if self.effect.source != WASTE or self.move == DRAW:
            return
        position = self.after
        for card, effect, _, _ in (step for step in self.steps if step.card != self.move.card):
            draws = reachable(position).get(card) if effect.source == WASTE else 0
            if draws is None:
                yield self._about(Harm.OUT_OF_STEP, card)
                return
            move = Move(card, effect.target if effect.target in PILES else HOME)
            try:
                position = play_all(position, (*[DRAW] * draws, move))
            except IllegalMove:
                return

    def _left_unreached(self) -> Iterator[Reason]:
        within = reachable(self.before).keys() | reachable(self.after).keys()
        taken = [step.card for step in self.steps if step.effect.source == WASTE]
        if self.effect.source in (WASTE, STOCK) and self.move.card not in taken[:1]:
            unreached = (card for card in taken[1:] if card not in within)
            yield from (self._about(Harm.LEFT_UNREACHED, card, taken[0]) for card in unreached)

    def _emptied(self) -> Iterator[Reason]:
        source = self.effect.source
        kings = [card for card in (*self.down, *self.stock) if rank(card) == KING]
        if source in PILES and not self.after.places[source] and not kings:
            yield self._about(Harm.EMPTIED, self.move.card)

    def _order(self) -> Reason:
        first, last, moved = self.steps[0], self.steps[-1], self.move.card
        if first.card == moved:
            return self._about(Harm.MISDIRECTED, moved)
        if any(step.card == moved for step in self.steps):
            return self._about(Harm.EARLY, moved, first.card)
        if self.pile:
            return self._about(Harm.PINNED, self.pile[-1], moved)
        if last.effect.turned and self.move != DRAW:
            return self._about(Harm.NEEDLESS, last.card)
        return self._about(Harm.OVERLOOKED, first.card)
