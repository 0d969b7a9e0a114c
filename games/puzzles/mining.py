"""Finds puzzles where a player who follows the usual tips goes wrong, or gives up too soon."""

from collections.abc import Iterator
from random import Random

from games import coach
from games.engine.cards import Deck
from games.engine.moves import DRAW, Line, Move, cards_moved
from games.engine.position import Position
from games.engine.rules import play, play_all
from games.engine.seen import Seen
from games.judge.decisions import weigh_decision
from games.judge.reasons import reason_for
from games.judge.themes import Theme, hard_move, theme_of
from games.puzzles.answers import can_be_set
from games.puzzles.bank import Puzzle
from games.solver.solve import solve
from games.solver.tips import by_tips
from games.solver.verdict import Verdict

MARGIN = 0.25
"""What the solution must gain, on layouts that did not choose it."""
_LEAST_WHEN_STUCK = 0.35
_GLANCE, _GLANCE_SAMPLES = 0.05, 16
_PROOF_SAMPLES, _PROOF_SALT = 384, 3
_HARDNESS = {Theme.TAKE_BACK: 200, Theme.PART_RUN: 150, Theme.THREES: 250}


def stock_seen(position: Position) -> Seen:
    return Seen.of(position, position.stock)


def puzzles_in(deal: Deck, draw: int) -> Iterator[Puzzle]:
    start, source = Position.dealt(deal, draw), Random(bytes(deal))
    moves = (DRAW,) * (24 // draw + 1)
    while any((position := play_all(start, moves)).down):
        line = _by_tips(position, source)
        is_stuck = play_all(position, line).down == position.down
        found = _mistake(stock_seen(position), line)
        if is_stuck and not found:
            found = _way_out(stock_seen(play_all(position, line)), line)
        if found:
            lead_in, tempting, solution = found
            before = play_all(position, lead_in)
            if solve(play_all(before, solution), 0.3).verdict is not Verdict.WINNABLE:
                return
            reason = tempting and reason_for(stock_seen(before), tempting, solution)
            theme = theme_of(before, tempting, solution, reason)
            rating = _first_rating(before, solution, tempting)
            yield Puzzle(draw, deal, moves + lead_in, solution, tempting, theme, rating)
            line = lead_in + solution
        elif is_stuck:
            return
        moves += line


def _by_tips(position: Position, source: Random) -> Line:
    """Any move that a tip suggests, until a card turns up or nothing more can be done."""
    down, visited, line = position.down, set(), list[Move]()
    while position.down == down and position not in visited:
        visited.add(position)
        move = source.choice([*by_tips(position)] or [DRAW])
        if move == DRAW and not position.stock + position.waste:
            break
        line.append(move)
        position = play(position, move)
    return tuple(line)


_Found = tuple[Line, Move | None, Line]
"""The moves up to the puzzle, the tempting move, and the solution."""


def _mistake(seen: Seen, line: Line) -> _Found | None:
    chance = coach.chance(seen, _GLANCE)
    if (
        chance < MARGIN
        or chance - coach.weigh(seen, [line], _GLANCE_SAMPLES)[0].chance < MARGIN * 0.8
    ):
        return None
    for made, size, solution, is_mistake in weigh_decision(seen, line).costs:
        before, move = seen.after(line[:made]), line[made]
        others = (tip for tip in by_tips(before.imagined()) if tip not in solution)
        is_most_tempting = move == next(others, None)
        if is_mistake and size >= MARGIN and is_most_tempting and can_be_set(before, solution):
            # The tempting move is judged by the most that can be made of it.
            after = seen.after(line[: made + 1])
            rest = coach.choose(after).line if after.down == seen.down else ()
            right, wrong = coach.weigh(
                before, [solution, (move, *rest)], _PROOF_SAMPLES, _PROOF_SALT
            )
            if right.chance - wrong.chance >= MARGIN:
                return line[:made], move, solution
    return None


def _way_out(seen: Seen, lead_in: Line) -> _Found | None:
    solution, chance = coach.choose(seen)
    if chance >= _LEAST_WHEN_STUCK and can_be_set(seen, solution):
        (weight,) = coach.weigh(seen, [solution], _PROOF_SAMPLES, _PROOF_SALT)
        if weight.chance >= _LEAST_WHEN_STUCK:
            return lead_in, None, solution
    return None


def _first_rating(position: Position, solution: Line, tempting: Move | None) -> int:
    """A guess from the solution's length and kind, which players' tries then correct."""
    _, kind = hard_move(position, solution) or (0, Theme.FACE_DOWN)
    cards = cards_moved(solution)
    return 550 + 130 * cards + _HARDNESS.get(kind, 0) + 100 * bool(tempting) + 25 * position.draw
