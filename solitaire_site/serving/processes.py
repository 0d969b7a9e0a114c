"""The processes that `serve` starts. None outlives it, even if it is killed."""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from typing import Any

import django
from django.core.management import call_command
from django.urls import get_resolver

from games import coach
from games.solver import warmup


def web_worker() -> Any:
    """The WSGI application, which thinks for itself."""
    _tie_to_parent()
    from solitaire_site.wsgi import application

    return application


def front(desk_address: str) -> Any:
    application = web_worker()
    _ask_at(desk_address, front_waits=True)
    # A move lets go of the interpreter a dozen times, and waits this long to get it back.
    sys.setswitchinterval(0.001)
    from solitaire_site.serving.front import Front

    _load_ahead()
    return Front(application)


def _load_ahead() -> None:
    """What lives as long as the worker is set aside, or each full collection stops it for 0.1 s."""
    get_resolver().reverse_dict  # noqa: B018
    gc.freeze()

    def once_warm() -> None:
        warmup.warm()
        gc.freeze()

    threading.Thread(target=once_warm, daemon=True).start()


def scheduler(desk_address: str | None = None) -> None:
    _tie_to_parent()
    django.setup()
    if desk_address:
        _ask_at(desk_address, front_waits=False)
    with suppress(KeyboardInterrupt):
        call_command("scheduler")


def thinker(desk_address: str, only_urgent: bool) -> None:
    _tie_to_parent()
    warmup.lower_priority()
    django.setup()
    from solitaire_site.serving.desk import answer_questions

    with suppress(KeyboardInterrupt):
        warmup.warm()
        # Questions for the solver alone need not wait for the coach.
        threading.Thread(target=coach.warm, daemon=True).start()
        answer_questions(desk_address, only_urgent=only_urgent)


def _ask_at(desk_address: str, *, front_waits: bool) -> None:
    from games import tasks
    from solitaire_site.serving.desk import Asker

    tasks.ask_through(Asker(desk_address).ask, front_waits=front_waits)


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
