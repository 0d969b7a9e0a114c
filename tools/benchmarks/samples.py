"""What the solver's benchmarks share: games to ask about, and percentiles."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from games.engine.cards import Deck, shuffled
from games.engine.moves import DRAW, Line, Move
from games.engine.notation import read_deal, read_moves
from games.engine.position import Position
from games.engine.rules import legal_moves, play
from games.engine.ruleset import Rules
from games.formats import GameRecord
from games.solver.tips import by_tips

DEALS = Path(__file__).parent / "deals"


def answered_games(path: Path) -> list[tuple[GameRecord, str]]:
    rows = [row.split("\t") for row in path.read_text().splitlines()]
    return [
        (GameRecord(Position.dealt(read_deal(deal), int(draw)), read_moves(moves)), answer)
        for draw, deal, moves, answer, *_ in rows
    ]


def vegas_deals(draw: int) -> list[tuple[Position, str, int]]:
    """The reference deals under the Vegas rules, each with its verdict and most cards home."""
    rows = [row.split("\t") for row in (DEALS / f"vegas-draw{draw}.tsv").read_text().splitlines()]
    return [
        (Position.dealt(read_deal(deal), Rules.vegas(draw)), verdict, int(home))
        for _, deal, _, verdict, home in rows
    ]


def shuffles(source: random.Random) -> Iterator[Deck]:
    while True:
        yield shuffled(source)


def fresh_deals(seed: int, count: int) -> list[Deck]:
    return list(islice(shuffles(random.Random(seed)), count))


def careless_play(
    source: random.Random, position: Position, length: int, slips: float = 0.1
) -> Line:
    """Play by the tips, with this share of the moves picked at random."""
    line: list[Move] = []
    while len(line) < length and (legal := legal_moves(position)):
        move = next(by_tips(position), DRAW)
        line.append(source.choice(legal) if move not in legal or source.random() < slips else move)
        position = play(position, line[-1])
    return tuple(line)


def percentiles(seconds: Sequence[float]) -> str:
    ordered = sorted(seconds)
    shares = {"median": 0.5, "p90": 0.9, "p95": 0.95, "p99": 0.99, "max": 1}
    return ", ".join(
        f"{name} {1000 * ordered[round(share * (len(ordered) - 1))]:.1f} ms"
        for name, share in shares.items()
    )
