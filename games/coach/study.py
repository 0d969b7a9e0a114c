"""The coach's work on one position."""

import zlib
from collections.abc import Callable, Iterator
from itertools import repeat

import numpy as np

from games.coach.answers import Choice, Weight
from games.coach.calibration import Method, calibrated
from games.coach.encoding import game_of, state_of
from games.coach.kernels import states, tree
from games.coach.kernels.lines import ROOT, contest, list_lines
from games.coach.kernels.network import network_of
from games.coach.kernels.playouts import play_outs
from games.coach.kernels.tree import Tree
from games.coach.kernels.vectors import floats
from games.coach.moves import PlannedTake, moves_for
from games.coach.weights import weights_for
from games.engine.moves import DRAW, Line
from games.engine.position import STOCK, Position
from games.engine.seen import Seen
from games.solver.budget import Budget
from games.solver.kernels.jit import Words, words
from games.solver.search.search import Search
from games.solver.search.tidy import tidy
from games.solver.verdict import Verdict

# At effort 1:
_VISITS = 2_600  # for one decision, at most
_SAMPLES = 96  # layouts for each line, while some of the stock is unseen
_POSITIONS = 100_000  # for the solver, once every card is known
# At any effort:
_BREADTH = 100  # nodes opened to list the lines
_SAMPLED_LINES = 8
_TURN_UPS = 4  # how far a playout goes
_MOST_LINES = 4_096
_NODES_A_VISIT, _MOST_NODES = 20, 4_000_000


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

    def options(self, effort: float) -> Iterator[Choice]:
        """Best first. A line's moves are worked out only when it is asked for."""
        if not self.hidden:
            if not self.table.won and (search := _winning_search(self.table, effort)):
                budget = Budget(positions=_POSITIONS)
                yield Choice(tidy(search, self.table, search.line(self.table), budget), 1.0)
        elif None in self.seen.places[STOCK]:
            yield from self._by_sampling(effort)
        else:
            yield from self._by_looking_ahead(effort)

    def best_line(self, effort: float) -> Line:
        """The first of the options, without working out a chance that is not needed."""
        if None in self.seen.places[STOCK] and self._looking_is_free():
            return self._lines(1)[0]
        return next(self.options(effort), Choice((), 0)).line

    def weigh(self, line: Line, samples: int, salt: int) -> Weight:
        after = self.seen.after(line)
        if not self.hidden:
            won = float(_winning_search(after.imagined(), 1) is not None)
            return Weight(won, (won,) * samples)
        seed = zlib.crc32(repr((self.seen, salt)).encode()) << 24
        results = floats(samples)
        play_outs(self._tree(0), state_of(after), results, seed, _TURN_UPS)
        estimates = results.astype(float)
        mean = float(estimates.mean())
        chance = self.calibrate(mean, self.seen, Method.PLAYOUTS)
        return Weight(chance, tuple((estimates - mean + chance).tolist()))

    def _by_looking_ahead(self, effort: float) -> Iterator[Choice]:
        visits = round(_VISITS * effort)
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
        if self._looking_is_free():
            yield (look := next(choices))
            choices = (Choice(line, min(chance, look.chance)) for line, chance in choices)
        yield from sorted(choices, key=lambda choice: -choice.chance)

    def _looking_is_free(self) -> bool:
        """Whether the next pass will offer every card that this one does."""
        return not state_of(self.seen)[states.TURNED]

    def _lines(self, most: int) -> list[Line]:
        """While some of the stock is unseen: first the plainest that draws, if there is one."""
        grown, ends = self._listed(0)
        waiting = grown.states[ends * tree.NODE + states.WAITING] != states.NOT_WAITING
        first = sorted(ends[~waiting].tolist())[:1]
        ranked = first + [end for end in ends.tolist() if end not in first]
        return [self._line_to(grown, end) for end in ranked[:most]]

    def _listed(self, visits: int) -> tuple[Tree, Words]:
        grown = self._tree(min((visits + 8 * _BREADTH) * _NODES_A_VISIT, _MOST_NODES))
        ends, queue = words(_MOST_LINES), words(_MOST_LINES)
        return grown, ends[: list_lines(grown, state_of(self.seen), ends, queue, _BREADTH)]

    def _tree(self, nodes: int) -> Tree:
        return Tree(
            network=network_of(*weights_for(self.seen.draw)),
            game=self.game,
            states=np.empty((nodes + 1) * tree.NODE, np.int64),
            values=np.empty(nodes, np.float32),
            links=np.empty(nodes * tree.LINKS, np.int32),
            edges=np.empty(2 * nodes, np.int32),
            table=np.zeros(1 << nodes.bit_length(), np.int32),
            used=words(2),
            children=words(states.MOST_TAKES * states.STATE),
            path=words(tree.DEEPEST),
        )

    def _line_to(self, grown: Tree, end: int) -> Line:
        last = state = grown.states[end * tree.NODE :]
        takes: list[PlannedTake] = []
        while end != ROOT:
            card, end = int(state[states.TAKEN]), int(grown.links[end * tree.LINKS + tree.PARENT])
            state = grown.states[end * tree.NODE :]
            takes.insert(
                0, PlannedTake(1 << card, int(state[states.LOOSE]), int(state[states.BASE]))
            )
        leads = [lead for lead in range(4) if last[states.LEADS_REACHED] >> lead & 1]
        line = moves_for(self.table, takes, leads)
        if last[states.WAITING] != states.NOT_WAITING:
            return line
        return self.seen.until_new((*line, *repeat(DRAW, 50)))


def _winning_search(position: Position, effort: float) -> Search | None:
    """With every card known, the solver decides. A game that it cannot is taken to be lost."""
    search = Search(position)
    verdict = search.decide(position, Budget(positions=_POSITIONS * max(1, effort)))
    return search if verdict is Verdict.WINNABLE else None
