"""The processes that `serve` and `worker` start. None outlives them, even if they are killed."""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from functools import partial
from typing import Any

import django
from django.core.management import call_command
from django.urls import get_resolver
from django.utils.module_loading import import_string

from games import coach
from games.solver import warmup


def web_worker() -> Any:
    _tie_to_parent()
    from solitaire_site.wsgi import application

    front = import_string("solitaire_site.serving.front.front")  # It needs Django set up.
    # A move lets go of the interpreter a dozen times, and waits this long to get it back.
    sys.setswitchinterval(0.001)
    _load_ahead()
    return partial(front, application)


def scheduler() -> None:
    _tie_to_parent()
    django.setup()
    call_command("scheduler")


def thinker(only_hints: bool) -> None:
    _tie_to_parent()
    warmup.lower_priority()
    django.setup()
    from games import tasks  # noqa: F401 (It registers the jobs.)
    from games.jobs import worker

    with suppress(KeyboardInterrupt):
        worker.start_heartbeat(only_hints=only_hints)
        warmup.warm()
        # Questions for the solver alone need not wait for the coach.
        threading.Thread(target=coach.warm, daemon=True).start()
        worker.take_jobs(only_hints=only_hints)


def _load_ahead() -> None:
    """What lives as long as the worker is set aside, or each full collection stops it for 0.1 s."""
    get_resolver().reverse_dict  # noqa: B018
    gc.freeze()

    def once_warm() -> None:
        warmup.warm()
        gc.freeze()

    threading.Thread(target=once_warm, daemon=True).start()


def _tie_to_parent() -> None:
    if sys.platform != "win32":
        # A process group of its own lets a child take the solver's compiler with it. Not a
        # session: Linux shares the processor between sessions equally, whatever their priority.
        os.setpgid(0, 0)
        atexit.register(os.killpg, os.getpid(), signal.SIGTERM)
    threading.Thread(target=_stop_with_parent, daemon=True).start()


def _stop_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        if sys.platform == "win32":
            os._exit(1)
        os.killpg(os.getpid(), signal.SIGKILL)
