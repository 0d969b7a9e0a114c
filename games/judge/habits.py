"""Which kind of mistake a player keeps making."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import ceil

from games.engine.moves import DRAW
from games.engine.position import Position
from games.judge.findings import Ending, Judgement, Report
from games.judge.lessons import Lesson, lessons_of
from games.judge.themes import Theme

_FEWEST_TIMES = 2


def own_faults(start: Position, judgement: Judgement) -> Iterator[Lesson]:
    """The lessons of every attempt, the last first. To leave a game in mid-play is no fault."""
    for report in reversed(judgement.reports):
        lessons = lessons_of(start, report)
        yield from (each for each in lessons if each.played or _felt_stuck(report, each))


def _felt_stuck(report: Report, missed: Lesson) -> bool:
    """Whether they left after a whole pass with no move, or with no stock and no plain move."""
    position = missed.position
    draws = ceil(len(position.stock + position.waste) / position.draw)
    has_looked = (
        report.moves[-draws:] == (DRAW,) * draws if draws else missed.theme is not Theme.FACE_DOWN
    )
    return has_looked and report.ending is Ending.LEFT and missed.theme is not Theme.LOOK


def costliest(faults: Iterable[tuple[int, str, float]]) -> Theme | None:
    """Of the themes that came up in several games. A fault is its game, theme and cost."""
    costs, games = Counter[str](), set()
    for game, theme, cost in faults:
        costs[theme] += round(1000 * cost)
        games.add((game, theme))
    times = Counter(theme for _, theme in games)
    return next(
        (Theme(each) for each, _ in costs.most_common() if times[each] >= _FEWEST_TIMES), None
    )
