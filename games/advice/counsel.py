"""Choosing the idea to suggest. The coach sees only what the player saw; the solver has a veto."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from games import coach
from games.advice.explain import explained
from games.advice.ideas import events_of, first_idea
from games.engine.cards import Card
from games.engine.moves import DRAW, Line, Move, cards_moved
from games.engine.notation import read_moves, write_moves
from games.engine.position import PILES, Position
from games.engine.rules import play_all
from games.engine.seen import Seen, showing
from games.solver.budget import Budget
from games.solver.hints import Plan, advise
from games.solver.lines import positions_along, without_loops
from games.solver.verdict import Verdict
from games.wording import HintText, Text

if TYPE_CHECKING:
    from games.solver.search.search import Search

_MOST_TRIED = 6
_SECONDS = 0.15
"""CPU time for proving the coach's lines. After that the solver chooses alone."""
_TURN_UP, _CARD_MOVE = 0.01, 0.001
"""Among lines of much the same chance, one that turns up a card goes first, then a short one."""
_LOOKS_WORSE = 0.03


class Idea(NamedTuple):
    """What to hand back with the next request."""

    plan: Plan
    advised: int = 0
    """How many of the plan's moves are advice. The rest only prove the win."""
    needs_hidden: bool = False
    """Only the hidden cards show that it is the way."""

    def to_data(self) -> tuple[str, str, int, bool]:
        return self.plan.start.to_text(), write_moves(self.plan.line), *self[1:]

    @classmethod
    def from_data(cls, data: Sequence[Any]) -> Self:
        start, line, *rest = data
        return cls(Plan(Position.from_text(start), read_moves(line)), *rest)


class HintStep(NamedTuple):
    move: Move
    reason: Text
    """What is left of the idea, from this move on."""


class Advice(NamedTuple):
    verdict: Verdict
    reason: Text
    steps: tuple[HintStep, ...] = ()
    covers: tuple[int, ...] = ()
    """The positions in which a hint would be this same one, normalised, as fingerprints."""
    undo: int | None = None
    idea: Idea | None = None

    @property
    def goes_on(self) -> bool:
        """Whether the hint that follows its last step is part of the same idea."""
        return len(self.covers) > len(self.steps)

    def to_data(self) -> dict[str, Any]:
        steps = [(str(move), reason.parts) for move, reason in self.steps]
        idea = self.idea and self.idea.to_data()
        return self._asdict() | {"reason": self.reason.parts, "steps": steps, "idea": idea}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        steps = tuple(HintStep(read_moves(move)[0], Text(why)) for move, why in data["steps"])
        idea = data["idea"] and Idea.from_data(data["idea"])
        verdict, covers = Verdict(data["verdict"]), tuple(data["covers"])
        return cls(verdict, Text(data["reason"]), steps, covers, data["undo"], idea)


def counsel(
    start: Position,
    moves: Sequence[Move],
    known: Iterable[Card] = (),
    kept: Idea | None = None,
    balance: int = 0,
    price: int = 0,
) -> Advice:
    """A hint for the position after `moves`, for a player who has seen the `known` cards.

    The costs that it names follow from the state's `balance`, less the `price` of a proven hint.
    """
    history = positions_along(start, moves)
    position, seen = history[-1], Seen.of(history[-1], known)
    if position.rules.is_vegas and not position.won:
        return _for_cards_home(position, seen)
    kept = kept and _as_laid(kept, position)
    planned = _planned(kept)
    idea = _continued(kept, planned, position, seen) or _coached(
        start, position, seen, _to_avoid(history, planned)
    )
    if idea is None:
        hint = advise(start, moves, kept.plan if kept else None, max(0, balance))
        if hint.verdict is not Verdict.WINNABLE or not (hint.move and hint.plan):
            guess = (HintStep(hint.move, hint.reason),) if hint.move else ()
            return Advice(hint.verdict, hint.reason, guess, undo=hint.undo)
        line = hint.plan.line[hint.plan.indexes()[position] :]
        advised = seen.until_new(line)
        idea = Idea(Plan(position, line), len(advised), _looks_worse(seen, advised))

    events = first_idea(events_of(seen, idea.plan.line[: idea.advised], balance - price))
    line = tuple(event.move for event in events)
    steps = tuple(map(HintStep, line, explained(events, seen, needs_hidden=idea.needs_hidden)))
    covers = tuple(at.normalised().fingerprint() for at in _covered(position, line))
    return Advice(Verdict.WINNABLE, steps[0].reason, steps, covers, idea=idea)


def _for_cards_home(position: Position, seen: Seen) -> Advice:
    """Few Vegas deals can be won, so the coach advises alone."""
    if not (line := coach.choose(seen).line):
        return Advice(Verdict.UNKNOWN, HintText.CASH_IN())
    events = first_idea(events_of(seen, line, 0))
    line = tuple(event.move for event in events)
    steps = tuple(map(HintStep, line, explained(events, seen, needs_hidden=False)))
    covers = tuple(at.normalised().fingerprint() for at in positions_along(position, line[:-1]))
    return Advice(Verdict.UNKNOWN, steps[0].reason, steps, covers)


def _planned(kept: Idea | None) -> list[Position]:
    """The positions along the last hint's plan, if that is a win."""
    return kept.plan.positions() if kept and kept.advised else []


def _as_laid(kept: Idea, position: Position) -> Idea:
    """The idea from here on, if the player followed it but chose another place that is alike."""
    planned, here = _planned(kept), position.normalised()
    done = next((index for index, at in enumerate(planned) if at.normalised() == here), None)
    if done is None or position in planned:
        return kept
    meant, laid = (sorted(PILES, key=at.places.__getitem__) for at in (planned[done], position))
    piles = dict(zip(meant, laid, strict=True))
    line = tuple(Move(card, piles.get(to, to)) for card, to in kept.plan.line[done:])
    return Idea(Plan(position, line), max(0, kept.advised - done), kept.needs_hidden)


def _continued(
    kept: Idea | None, planned: list[Position], position: Position, seen: Seen
) -> Idea | None:
    """The rest of the last idea, while the player keeps to it."""
    if kept is None or position not in planned[: kept.advised]:
        return None
    done = planned.index(position)
    left = kept.plan.line[done : kept.advised]
    if left[-1] == DRAW and showing(play_all(position, left)) <= seen.known:
        return None  # It was a look for a card that has been seen since.
    return Idea(Plan(position, kept.plan.line[done:]), kept.advised - done, kept.needs_hidden)


def _to_avoid(history: list[Position], planned: list[Position]) -> set[Position]:
    """Hints never lead round in a circle. A player who has left them may need to go round."""
    *before, position = history
    is_led = position in planned and set(before).isdisjoint(planned[planned.index(position) :])
    return set(history) if is_led else {position}


def _coached(
    start: Position, position: Position, seen: Seen, visited: set[Position]
) -> Idea | None:
    """The coach's best line that keeps the win, and comes to no visited position."""
    coach.warm()
    from games.solver.search.search import Search

    search, budget = Search(start), Budget(cpu=_SECONDS)
    if position.won or search.decide(position, budget) is not Verdict.WINNABLE:
        return None
    choices = [
        choice
        for choice in sorted(coach.options(seen, most=_MOST_TRIED), key=_appeal, reverse=True)
        if visited.isdisjoint(positions_along(position, choice.line)[1:])
    ]
    budget = Budget(cpu=_SECONDS)
    for line, chance in choices:
        if rest := _win_after(search, position, line, visited, budget):
            needs_hidden = choices[0].chance - chance > _LOOKS_WORSE
            return Idea(Plan(position, rest), len(line), needs_hidden)
        if budget.spent:
            break
    return None


def _appeal(choice: coach.Choice) -> float:
    line, chance = choice
    return chance + _TURN_UP * (line[-1] != DRAW) - _CARD_MOVE * cards_moved(line)


def _win_after(
    search: "Search", position: Position, line: Line, visited: set[Position], budget: Budget
) -> Line:
    """A win that begins with the line, or no moves."""
    from games.solver.search.tidy import tidy

    *passed, end = positions_along(position, line)
    if search.decide(end, budget) is not Verdict.WINNABLE:
        return ()
    rest = without_loops(end, search.line(end))
    if end.down == position.down and not end.won:
        # Nothing is turned up, so a look at the stock could lead all the way round to here.
        rest = tidy(search, end, rest, budget)
        if not visited.union(passed).isdisjoint(positions_along(end, rest)):
            return ()
    return line + rest


def _looks_worse(seen: Seen, line: Line) -> bool:
    """Whether, from the seen cards alone, the coach would clearly do something else."""
    if not seen.unknown:
        return False
    best = coach.choose(seen).line
    if not best:
        return True
    theirs, ours = coach.weigh(seen, [best, line])
    return theirs.over(ours).size > _LOOKS_WORSE


def _covered(position: Position, line: Line) -> Iterator[Position]:
    """Along the line. Looking for a card is one idea until the whole stock has been seen."""
    *along, end = positions_along(position, line)
    yield from along
    if line[-1] == DRAW:
        yield from positions_along(end, (DRAW,) * -(-len(end.stock) // end.draw))
