"""The review's graph of the chance through a game, in a 100 by 100 box."""

import json
from typing import NamedTuple

from games.judge import Report


class Point(NamedTuple):
    x: str
    y: str


class Graph(NamedTuple):
    outline: str
    """The points of the whole curve."""
    falls: str
    """A path of the parts that were the player's doing, and have a better line."""
    slips: list[Point]
    """Where each of those begins, unless it is a mistake."""
    mistakes: list[Point]
    lost_from: str
    """Where no win was left, if that is known."""
    swings: str
    """For the page's script: moves made, the percentage, and whether the player did it."""
    first: int
    moves: int
    cards: int
    last: int
    """These four are in points. The first three come to the last."""


def graph_of(report: Report) -> Graph:
    def spot(made: float, chance: float) -> Point:
        return Point(f"{100 * made / len(report.moves):.2f}", f"{100 - 100 * chance:.1f}")

    points, falls, starts, reached = [spot(0, report.first_chance)], [], {}, 0.0
    explained = {each.at for each in report.faults}
    turn_ups = {swing.at for swing in report.swings if not swing.by_player}
    for was, (at, now, by_player) in report.changes():
        begins = spot(max(reached, at - 1), was)
        # A move that costs something and shows a card has half its width for each.
        reached = at - 0.5 if by_player and at in turn_ups else at
        points += begins, spot(reached, now)
        if by_player and at in explained:
            starts[at] = begins
            falls.append("M{} {}L{} {}".format(*begins, *points[-1]))
    points.append(spot(len(report.moves), report.last_chance))
    mistakes = [starts.pop(mistake.at) for mistake in report.mistakes]
    first, last = round(100 * report.first_chance), round(100 * report.last_chance)
    moves = -round(100 * sum(report.costs.values()))
    swings = [(at, round(100 * now), by_player) for at, now, by_player in report.swings]
    return Graph(
        outline=" ".join(map(",".join, points)),
        falls="".join(falls),
        slips=list(starts.values()),
        mistakes=mistakes,
        lost_from="" if report.lost_at is None else spot(report.lost_at, 0).x,
        swings=json.dumps([(0, first, False), *swings], separators=(",", ":")),
        first=first,
        moves=moves,
        cards=last - first - moves,
        last=last,
    )
