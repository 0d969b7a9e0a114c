"""Whether reviews rank players rightly, whether their mistakes are real, and what they cost."""

import argparse
import random
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from games import coach
from games.engine.moves import Line
from games.engine.position import Position
from games.engine.rules import legal_moves, play, play_all
from games.engine.ruleset import DRAWS
from games.engine.seen import Seen, follow, seen_after
from games.judge import judge
from tools.benchmarks.intervals import mean
from tools.benchmarks.plain_play import one_play
from tools.benchmarks.samples import careless_play, fresh_deals, percentiles


def grabbing_play(source: random.Random, position: Position) -> Line:
    """Make any move that gets a card on, and draw only when there is none."""
    line, visited = [], set()
    while position not in visited and (legal := legal_moves(position)):
        visited.add(position)
        onward = [move for move in legal if play(position, move).progress > position.progress]
        line.append(source.choice(onward) if onward else legal[0])
        position = play(position, line[-1])
    return tuple(line)


PLAYERS: dict[str, Callable[[random.Random, Position], Line]] = {
    "coach": lambda _, start: coach.play(start),
    "plain": lambda source, start: one_play(start, source.getrandbits(32)),
    "careless": lambda source, start: careless_play(source, start, 250, slips=0.5),
    "grabbing": grabbing_play,
}

Flagged = tuple[Seen, Line, Line, float]
"""What had been seen, the move made, the better line, and the cost that the review gave."""


def review_games(
    player: str, draw: int, count: int, seed: int, times: list[float]
) -> tuple[list[float], list[Flagged]]:
    """Each game's accuracy, and the mistakes. Every player gets the same deals."""
    source, flagged = random.Random(seed), list[Flagged]()
    accuracies, findings, faulted, cleared = [], Counter[str](), 0, 0
    for deal in fresh_deals(seed + draw, count):
        start = Position.dealt(deal, draw)
        moves = PLAYERS[player](source, start)
        began = time.thread_time()
        (report,), accuracy, *_ = judge(start, moves)
        times.append(time.thread_time() - began)
        accuracies.append(accuracy)
        findings[report.finding] += 1
        faulted += bool(report.mistakes)
        cleared += not any(play_all(start, moves).down)
        for at, cost, instead, _ in report.mistakes:
            flagged.append((seen_after(start, moves[: at - 1]), moves[at - 1 : at], instead, cost))
    print(
        f"Draw {draw}, {player}: of {count}, {cleared} turned up every card and {faulted} show a "
        f"mistake; accuracy {mean(accuracies)}; "
        + ", ".join(f"{times} {finding}" for finding, times in findings.most_common()),
        flush=True,
    )
    return accuracies, flagged


def wins_after(start: Position, seen: Seen, line: Line, effort: float) -> bool:
    *_, (position, known) = follow(start, line, seen.known)
    return play_all(position, coach.play(position, known, effort)).won


def play_on(
    flagged: Sequence[Flagged], layouts: int, effort: float
) -> Iterator[tuple[float, float]]:
    """For each mistake, the share of fresh layouts won after the move and after the better line."""
    source = random.Random(0)
    for seen, move, instead, _ in flagged:
        unknown = seen.unknown
        starts = [seen.imagined(source.sample(unknown, len(unknown))) for _ in range(layouts)]
        yield (
            fmean(wins_after(start, seen, move, effort) for start in starts),
            fmean(wins_after(start, seen, instead, effort) for start in starts),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=150, help="for each player and draw")
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=list(PLAYERS))
    parser.add_argument("--layouts", type=int, default=10, help="to play on from each mistake")
    parser.add_argument("--effort", type=float, default=0.02, help="the coach's, in playing on")
    parser.add_argument("--seed", type=int, default=1_000)
    options = parser.parse_args()
    coach.warm()
    flagged, times = list[Flagged](), list[float]()
    for draw in DRAWS:
        marks = {}
        for player in options.players:
            marks[player], found = review_games(player, draw, options.games, options.seed, times)
            flagged += found
        for player in [each for each in marks if each != "plain" and "plain" in marks]:
            gaps = [a - b for a, b in zip(marks[player], marks["plain"], strict=True)]
            print(f"  {player} less plain, deal by deal: {mean(gaps)}", flush=True)
    print(f"CPU time for a review: {percentiles(times)}", flush=True)
    if options.layouts and len(flagged) > 1:
        made, better = zip(*play_on(flagged, options.layouts, options.effort), strict=True)
        gains = [ours - theirs for ours, theirs in zip(better, made, strict=True)]
        print(
            f"From {len(flagged)} mistakes, the move made wins {fmean(made):.1%} and the better "
            f"line {fmean(better):.1%}: a gain of {mean(gains, 100)} points, where the reviews "
            f"said {100 * fmean(cost for *_, cost in flagged):.1f}"
        )


if __name__ == "__main__":
    main()
