"""The coach's calls. Each is thread-safe, and the same seen cards always get the same answer."""

from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING

from games.coach.answers import Choice, Weight
from games.coach.warmup import warm
from games.engine.cards import PACK, Card
from games.engine.moves import Line
from games.engine.position import Position
from games.engine.rules import play_all
from games.engine.seen import Seen, showing

if TYPE_CHECKING:
    from games.coach.study import Study


def options(seen: Seen, effort: float = 1, most: int = 30) -> list[Choice]:
    """The lines worth a thought, best first. There are none if it has won or would give up."""
    return list(islice(_study(seen).options(effort), most))


def choose(seen: Seen, effort: float = 1) -> Choice:
    """The coach's line, and its chance of winning from here."""
    table = seen.imagined()
    as_it_lies = table.cards_home / len(PACK) if seen.rules.is_vegas else float(table.won)
    return next(_study(seen).options(effort), Choice((), as_it_lies))


def chance(seen: Seen, effort: float = 1) -> float:
    return choose(seen, effort).chance


def weigh(seen: Seen, lines: Iterable[Line], samples: int = 64, salt: int = 0) -> list[Weight]:
    """The chance after each line, all on the same layouts. Another `salt` gives fresh ones.

    A line may stop anywhere up to the first move that shows a new card.
    """
    if samples < 2:
        raise ValueError("It takes at least two samples to weigh a line.")
    study = _study(seen)
    return [study.weigh(line, samples, salt) for line in lines]


def play(position: Position, known: Iterable[Card] = (), effort: float = 1) -> Line:
    """The coach's whole game. Each line shows a new card or sends more home, so it must end."""
    shown = showing(position).union(known)
    game: Line = ()
    while line := _study(Seen.of(position, shown)).best_line(effort):
        position = play_all(position, line)
        shown |= showing(position)
        game += line
    return game


def _study(seen: Seen) -> "Study":
    warm()
    from games.coach.study import Study

    return Study(seen)
