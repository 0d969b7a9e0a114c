"""The coach's work on one position."""

import zlib
from collections.abc import Callable, Iterator
from itertools import repeat, takewhile

import numpy as np

from games.coach.answers import Choice, Weight
from games.coach.calibration import Method, calibrated
from games.coach.encoding import game_of, state_of
from games.coach.kernels import fields, tree
from games.coach.kernels.lines import ROOT, contest, list_lines
from games.coach.kernels.network import network_of
from games.coach.kernels.playouts import play_outs
from games.coach.kernels.tree import Tree, new_tree
from games.coach.kernels.vectors import floats
from games.coach.moves import PlannedTake, moves_for
from games.coach.weights import network_for, weights_for
from games.engine.cards import PACK
from games.engine.moves import DRAW, Line
from games.engine.position import Position
from games.engine.seen import Seen
from games.solver.budget import Budget
from games.solver.cards_home import most_home_within
from games.solver.kernels.jit import Words, words
from games.solver.search.search import Search
from games.solver.search.tidy import tidy
from games.solver.verdict import Verdict

# At effort 1:
_VISITS = {  # for one decision, at most
    "draw1": 2_600,
    "draw3": 2_000,
    "limited1": 1_000,
    "limited3": 1_000,
    "vegas1": 2_500,
    "vegas3": 1_000,
}
_SAMPLES = 96  # layouts for each line, while some of the stock is unseen
_POSITIONS = 100_000  # for the solver, once every card is known
# At any effort:
_BREADTH = 100  # nodes opened to list the lines
_SAMPLED_LINES = 8
_TURN_UPS = 4  # how far a playout goes
_MOST_LINES = 4_096
_NODES_A_VISIT, _MOST_NODES = 24, 3_000_000


class Study:
    """For one thread and one question."""

    def __init__(
        self, seen: Seen, calibrate: Callable[[float, Seen, Method], float] = calibrated
    ) -> None:
        self.seen = seen
        self.calibrate = calibrate
        self.table = seen.imagined()
        self.game = game_of(seen)
        self.hidden = len(seen.unknown)
        self.network = network_for(seen.rules)
        # The networks for unlimited passes have only learnt games whose whole stock is known.
        self.must_sample = seen.passes_left is None and None in seen.talon

    def options(self, effort: float) -> Iterator[Choice]:
        """Best first. A line's moves are worked out only when it is asked for."""
        if not self.hidden:
            choices = iter(() if self.table.won else [_solved(self.table, effort)])
        else:
            choices = (self._by_sampling if self.must_sample else self._by_looking_ahead)(effort)
        # An empty line is to give up or cash in, and whatever is worse than that is no option.
        return takewhile(lambda choice: choice.line, choices)

    def best_line(self, effort: float) -> Line:
        """The first of the options, without working out a chance that is not needed."""
        if self.must_sample and self.seen.drawing_is_free:
            return self._lines(1)[0]
        return next(self.options(effort), Choice((), 0)).line

    def weigh(self, line: Line, samples: int, salt: int) -> Weight:
        after = self.seen.after(line)
        if not self.hidden:
            value = _solved(after.imagined(), 1, tidied=False).chance
            return Weight(value, (value,) * samples)
        seed = zlib.crc32(repr((self.seen, salt)).encode()) << 24
        results = floats(samples)
        play_outs(self._tree(0), state_of(after), results, seed, _TURN_UPS)
        estimates = results.astype(float)
        mean = float(estimates.mean())
        chance = self.calibrate(mean, self.seen, Method.PLAYOUTS)
        return Weight(chance, tuple((estimates - mean + chance).tolist()))

    def _by_looking_ahead(self, effort: float) -> Iterator[Choice]:
        visits = round(_VISITS[self.network] * effort)
        grown, ends = self._listed(visits)
        contest(grown, ends, visits)
        # A line that was dropped early keeps its place, whatever a short look made of it.
        values = np.minimum.accumulate(grown.values[ends])
        for end, value in zip(ends.tolist(), values.tolist(), strict=True):
            yield Choice(self._line_to(grown, end), self.calibrate(value, self.seen, Method.TREE))

    def _by_sampling(self, effort: float) -> Iterator[Choice]:
        samples = max(2, round(_SAMPLES * effort))
        lines = self._lines(_SAMPLED_LINES)
        choices = (Choice(line, self.weigh(line, samples, 0).chance) for line in lines)
        if self.seen.drawing_is_free:
            yield (look := next(choices))
            choices = (Choice(line, min(chance, look.chance)) for line, chance in choices)
        yield from sorted(choices, key=lambda choice: -choice.chance)

    def _lines(self, most: int) -> list[Line]:
        """While some of the stock is unseen: first the plainest that draws, if there is one."""
        grown, ends = self._listed(0)
        looks = grown.states[ends * tree.NODE + fields.WAITING] == fields.LOOKING
        first = sorted(ends[looks].tolist())[:1]
        ranked = first + [end for end in ends.tolist() if end not in first]
        return [self._line_to(grown, end) for end in ranked[:most]]

    def _listed(self, visits: int) -> tuple[Tree, Words]:
        grown = self._tree(min((visits + 8 * _BREADTH) * _NODES_A_VISIT, _MOST_NODES))
        ends, queue = words(_MOST_LINES), words(_MOST_LINES)
        return grown, ends[: list_lines(grown, state_of(self.seen), ends, queue, _BREADTH)]

    def _tree(self, nodes: int) -> Tree:
        return new_tree(network_of(*weights_for(self.network)), self.game, nodes)

    def _line_to(self, grown: Tree, end: int) -> Line:
        last = state = grown.states[end * tree.NODE :]
        takes: list[PlannedTake] = []
        while end != ROOT:
            after, end = state, int(grown.links[end * tree.LINKS + tree.PARENT])
            state = grown.states[end * tree.NODE :]
            if after[fields.LOOSE] != state[fields.LOOSE]:
                before = int(state[fields.LOOSE]), int(state[fields.BASE])
                takes.insert(0, PlannedTake(1 << int(after[fields.TAKEN]), *before))
        leads = [lead for lead in range(4) if last[fields.LEADS_REACHED] >> lead & 1]
        table = moves_for(self.table, takes, leads)
        if last[fields.WAITING] == fields.CASHED_IN:
            cards_home = int(last[fields.HOME]).bit_count()
            if cards_home <= self.table.cards_home:
                return ()
            table.send_home(cards_home)
        draws = repeat(DRAW, 50 if last[fields.WAITING] == fields.LOOKING else 0)
        return self.seen.until_new((*table.line, *draws))


def _solved(position: Position, effort: float, *, tidied: bool = True) -> Choice:
    """With every card known, the solver decides. A game that it cannot is taken to be lost."""
    search, positions = Search(position), _POSITIONS * max(1, effort)
    if search.decide(position, Budget(positions=positions)) is Verdict.WINNABLE:
        budget = Budget(positions=_POSITIONS)
        return Choice(tidy(search, position, search.line(position), budget) if tidied else (), 1.0)
    if not position.rules.is_vegas:
        return Choice((), 0.0)
    home, line, _ = most_home_within(position, Budget(positions=positions))
    return Choice(line, home / len(PACK))
