"""Loading the coach's kernels. The solver does not wait for them."""

import threading

from games.engine.cards import PACK
from games.engine.moves import DRAW
from games.engine.position import Position
from games.engine.seen import seen_after
from games.solver import warmup

_loaded = threading.Event()


def ready() -> bool:
    """Whether the coach can answer at once."""
    return _loaded.is_set()


def warm() -> None:
    """Return once the kernels are loaded, compiling them if Numba's cache lacks them."""
    if not ready():
        warmup.warm()
        from games.coach.study import Study

        with warmup.one_process_at_a_time(__file__):
            study = Study(seen_after(Position.dealt(PACK, 3), [DRAW] * 8))
            study.weigh(study.best_line(effort=0.01), samples=2, salt=0)
        _loaded.set()
