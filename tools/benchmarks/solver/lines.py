"""How short tidy lines are: on the reference deals, and against known shortest wins."""

from argparse import ArgumentParser
from pathlib import Path
from statistics import mean, median

from games.engine.moves import DRAW, Line
from games.engine.position import Position
from games.engine.ruleset import DRAWS
from games.solver.lines import positions_along, wins
from games.solver.solve import solve
from tools.benchmarks.samples import DEALS, answered_games, percentiles

SECONDS = 5


def passes(start: Position, line: Line) -> int:
    """How often the line turns the waste over."""
    steps = zip(positions_along(start, line), line, strict=False)
    return sum(move == DRAW and not position.stock for position, move in steps)


def on_reference_deals(draw: int, count: int) -> str:
    games = answered_games(DEALS / f"verdicts-draw{draw}.tsv")
    raw, tidy, turns, times = [], [], [], []
    for start in [record.start for record, answer in games if answer == "winnable"][:count]:
        _, line, seconds = solve(start, SECONDS, short=True)
        assert wins(start, line)
        raw.append(len(solve(start, SECONDS).line))
        tidy.append(len(line))
        turns.append(passes(start, line))
        times.append(seconds)
    return (
        f"median {median(raw)} moves raw and {median(tidy)} tidy (longest {max(tidy)}), "
        f"waste turned over {mean(turns):.1f} times; {percentiles(times)}"
    )


def against_shortest(path: Path) -> str:
    ratios = []
    for (start, _), shortest in answered_games(path):
        line = solve(start, SECONDS, short=True).line
        assert wins(start, line)
        ratios.append((len(line) - passes(start, line)) / int(shortest))
    return f"median {median(ratios):.2f} times the shortest, worst {max(ratios):.2f}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "shortest",
        type=Path,
        nargs="?",
        help="deals whose fourth column is the shortest win, not counting turning the waste over",
    )
    parser.add_argument("--deals", type=int, default=500)
    options = parser.parse_args()
    if options.shortest:
        print(f"{options.shortest.name}: {against_shortest(options.shortest)}")
    for draw in DRAWS:
        print(f"Draw {draw}: {on_reference_deals(draw, options.deals)}")


if __name__ == "__main__":
    main()
