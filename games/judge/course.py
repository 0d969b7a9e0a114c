"""The chance through one attempt, and its mistakes. Only seen cards decide either."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from games.engine.actions import Play, Verb
from games.engine.history import Attempt
from games.engine.moves import DRAW, Line
from games.engine.position import Position
from games.engine.seen import Known, Seen, showing
from games.judge.decisions import Decision, teaches
from games.judge.findings import Mistake, Swing
from games.judge.reasons import reason_for, reason_to_wait
from games.judge.themes import WAIT
from games.solver.lines import outside_loops, positions_along

MOST_MISTAKES = 3
_LONGEST_STRETCH = 200

Weigh = Callable[[Seen, Line], Decision]


class Stretch(NamedTuple):
    """The moves from one new card to the next, without any that went round in a circle."""

    seen: Seen
    begins: int
    """How many moves came before it."""
    numbers: tuple[int, ...]


class Course(NamedTuple):
    first_chance: float
    swings: tuple[Swing, ...]
    mistakes: tuple[Mistake, ...]
    unjudged: tuple[int, ...]
    slips: tuple[Mistake, ...]
    best_find: int | None


def unjudged(start: Position, attempt: Attempt, plays: Sequence[Play], given: int) -> set[int]:
    """The numbers of the moves that were made for the player, or that a hint may have led to.

    A hint knows the hidden cards, and its idea runs as far as the next card that it turns.
    """
    hints = [index for index, play in enumerate(plays) if play in (Verb.HINT, Verb.ADVICE)]
    positions = positions_along(start, attempt.moves)
    numbers, since = set(), -1
    for made, index in enumerate(attempt.indexes):
        if index < given or bisect(hints, since) < bisect(hints, index):
            numbers.add(made + 1)
        before, after = positions[made : made + 2]
        if before.down != after.down or not showing(after) <= attempt.known[made]:
            since = index
    return numbers


def course_of(start: Position, attempt: Attempt, weigh: Weigh, excused: set[int]) -> Course:
    swings: list[Swing] = []
    mistakes: list[Mistake] = []
    slips: list[Mistake] = []
    finds: list[tuple[float, int]] = []
    for seen, begins, numbers in _stretches(start, attempt):
        line = tuple(attempt.moves[number - 1] for number in numbers)
        costs, chance, find = weigh(seen, line)
        if find and numbers[find.made] not in excused:
            finds.append((find.gain, numbers[find.made]))
        falls: list[Swing] = []
        for index, size, instead, is_mistake in reversed(costs):
            at, cost = numbers[index], round(min(size, 1 - chance), 4)
            if cost and at not in excused:
                falls.insert(0, Swing(at, round(chance, 4), by_player=True))
                chance += cost
                before, move = seen.after(line[:index]), line[index]
                if instead and teaches(before, instead):
                    found = Mistake(at, cost, instead, reason_for(before, move, instead))
                    (mistakes if is_mistake else slips).append(found)
                elif instead and move != DRAW:
                    slips.append(Mistake(at, cost, WAIT, reason_to_wait(before, move)))
        swings += (Swing(begins, round(chance, 4), by_player=False), *falls)
    mistakes.sort(key=lambda mistake: -mistake.cost)
    return Course(
        first_chance=swings[0].chance,
        swings=tuple(swings[1:]),
        mistakes=tuple(mistakes[:MOST_MISTAKES]),
        unjudged=tuple(sorted(excused)),
        slips=(*mistakes[MOST_MISTAKES:], *slips),
        best_find=max(finds)[1] if finds else None,
    )


def _stretches(start: Position, attempt: Attempt) -> Iterator[Stretch]:
    """The last has no moves if the attempt ended on a new card."""
    positions = positions_along(start, attempt.moves)
    at_end = showing(positions[-1]).union(*attempt.known[-1:])
    known: tuple[Known, ...] = (*attempt.known, at_end)
    begins = 0
    while True:
        ends = next((at for at in range(begins, len(known)) if known[at] != known[begins]), None)
        last = len(attempt.moves) if ends is None else ends
        numbers = tuple(begins + at + 1 for at in outside_loops(positions[begins : last + 1]))
        if len(numbers) > _LONGEST_STRETCH:
            numbers = numbers[:_LONGEST_STRETCH]
            ends = numbers[-1]
        yield Stretch(Seen.of(positions[begins], known[begins]), begins, numbers)
        if ends is None:
            return
        begins = ends
