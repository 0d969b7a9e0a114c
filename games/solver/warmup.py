"""Loading the compiled kernels, which the first start of a site has to compile."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_COMPILE_SECONDS = 600

_log = logging.getLogger(__name__)
_loaded = threading.Event()
_loading = threading.Lock()


def ready() -> bool:
    """Whether a search can start at once."""
    return _loaded.is_set()


def warm() -> None:
    """Return once the kernels are loaded, compiling them if Numba's cache lacks them."""
    if not ready():
        with _loading:
            _load()


def warm_in_background() -> None:
    """Return at once. A child process does any compiling, so that it takes no turns at the GIL.

    A server that forks should call this in each worker, after the fork.
    """
    # The thread releases the lock, so that warm() waits for the child and does not race it.
    if not ready() and _loading.acquire(blocking=False):
        threading.Thread(target=_load_after_child, name="solver-warmup", daemon=True).start()


def lower_priority() -> None:
    """Let this process have only the processor time that serving leaves."""
    if sys.platform == "win32":
        import ctypes

        this_process, below_normal = ctypes.c_void_p(-1), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        os.nice(10)


def _load_after_child() -> None:
    try:
        _fill_cache_in_child()
        _load()
    finally:
        _loading.release()


def _fill_cache_in_child() -> None:
    try:
        subprocess.run(
            [sys.executable, "-P", "-m", "games.solver"],
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            stdin=subprocess.DEVNULL,
            timeout=_COMPILE_SECONDS,
            check=True,
        )
    except (OSError, subprocess.SubprocessError) as fault:
        _log.warning("Compiling the solver in this process, since a child could not: %s", fault)


def _load() -> None:
    if not ready():
        with one_process_at_a_time(__file__):
            _run_every_kernel()
        _loaded.set()


@contextmanager
def one_process_at_a_time(source: str) -> Iterator[None]:
    """Workers that start together wait for the first to fill the cache, where locks exist."""
    with ExitStack() as held:
        if sys.platform != "win32":
            import fcntl

            # Locking a source file needs no folder that can be written to.
            with suppress(OSError):
                file = held.enter_context(Path(source).open("rb"))
                fcntl.flock(file, fcntl.LOCK_EX)
                held.callback(fcntl.flock, file, fcntl.LOCK_UN)
        yield


def _run_every_kernel() -> None:
    from games.engine.cards import PACK
    from games.engine.position import Position
    from games.solver.budget import Budget
    from games.solver.search.plain_player import wins_among
    from games.solver.search.search import Search
    from games.solver.search.tidy import tidy

    start = Position.dealt(PACK, 1)
    search = Search(start)
    search.decide(start, Budget(positions=1))
    search.charge(Budget(), len(search.lost))
    tidy(search, start, (), Budget(positions=1))
    wins_among(start, range(1))


def _forget_parents_thread() -> None:
    global _loading
    _loading = threading.Lock()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_forget_parents_thread)
