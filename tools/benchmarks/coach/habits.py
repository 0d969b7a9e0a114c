"""Whether a player with one planted bad habit is told of it within ten games.

Each plays as the coach does, but for the habit.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from games import coach
from games.engine import (
    PILES,
    WASTE,
    Line,
    Move,
    Position,
    Seen,
    effect_of,
    legal_moves,
    play,
    showing,
)
from games.engine.moves import HOME
from games.judge import Theme, judge
from games.judge.habits import costliest, own_faults
from games.judge.themes import hard_move
from tools.benchmarks.samples import fresh_deals

GAMES, _EFFORT, _MOST_MOVES = 10, 0.1, 500


def _home(position: Position) -> Move | None:
    """Any card that can go home."""
    return next((move for move in legal_moves(position) if move.to == HOME), None)


def _stock_first(position: Position) -> Move | None:
    """The waste's card, to a place that a card on face-down ones could have."""
    moves = [
        (move, effect_of(position, move)) for move in legal_moves(position) if move.to in PILES
    ]
    wanted = {move.to for move, effect in moves if effect.turned}
    return next(
        (move for move, effect in moves if effect.source == WASTE and move.to in wanted), None
    )


class Habit(NamedTuple):
    draw: int
    overlooks: Theme | None = None
    urge: Callable[[Position], Move | None] = lambda _: None
    """A move that the player always makes."""


HABITS = {
    # The coach seldom needs a card back, so this player also sends each one home at once.
    Theme.TAKE_BACK: Habit(1, overlooks=Theme.TAKE_BACK, urge=_home),
    Theme.PART_RUN: Habit(1, overlooks=Theme.PART_RUN),
    Theme.THREES: Habit(3, overlooks=Theme.THREES),
    Theme.PILES_FIRST: Habit(1, urge=_stock_first),
}


def play_with(habit: Habit, start: Position) -> Line:
    position, known, game = start, showing(start), list[Move]()
    while not position.won and len(game) < _MOST_MOVES:
        lines = (each.line for each in coach.options(Seen.of(position, known), _EFFORT))
        allowed = (
            line
            for line in lines
            if not any(position.down) or not _needs(position, line, habit.overlooks)
        )
        if not (line := next(allowed, ())):
            break
        for planned in line:
            move = (habit.urge(position) if any(position.down) else None) or planned
            position = play(position, move)
            known |= showing(position)
            game.append(move)
            if move != planned:
                break
    return tuple(game)


def _needs(position: Position, line: Line, theme: Theme | None) -> bool:
    for done, move in enumerate(line):
        if (hard := hard_move(position, line[done:])) and hard[1] is theme:
            return True
        position = play(position, move)
    return False


def told(habit: Habit, seed: int) -> Theme | None:
    faults = []
    for number, deal in enumerate(fresh_deals(seed, GAMES)):
        start = Position.dealt(deal, habit.draw)
        judgement = judge(start, play_with(habit, start), seconds=1)
        faults += [(number, each.theme.value, each.cost) for each in own_faults(start, judgement)]
    return costliest(faults)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=10, help="for each habit")
    parser.add_argument("--habits", nargs="+", type=Theme, choices=HABITS, default=list(HABITS))
    parser.add_argument("--seed", type=int, default=2_402)
    options = parser.parse_args()
    coach.warm()
    for theme in options.habits:
        seeds = range(options.seed, options.seed + options.players)
        answers = Counter(str(told(HABITS[theme], seed)) for seed in seeds)
        print(f"{theme}: told {dict(answers.most_common())}", flush=True)


if __name__ == "__main__":
    main()
