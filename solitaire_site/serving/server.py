"""The web server: granian, with the thinkers and the scheduler beside it."""

import multiprocessing
import signal
import sys
import threading
from contextlib import suppress
from copy import deepcopy
from typing import Any

from django.conf import settings
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LOGGING_CONFIG, LogLevels

from solitaire_site.serving import processes
from solitaire_site.serving.front import STALL_SECONDS
from solitaire_site.serving.supervisor import Supervisor

MOST_CONNECTIONS = 4096
"""For each worker. Browsers hold idle connections open, and each one counts."""
_BUFFER_BYTES = 128 * 1024
"""Room for headers, and about what granian keeps for a client who does not read."""


class WakefulEvent(threading.Event):
    """On Windows, Ctrl-C is not noticed during a wait that has no time limit."""

    def wait(self, timeout: float | None = None) -> bool:
        while timeout is None and not super().wait(0.5):
            pass
        return super().wait(timeout or 0)


def run(address: str, port: int, *, with_scheduler: bool) -> None:
    # A forked worker would inherit the static file names from before they were collected.
    multiprocessing.set_start_method("spawn", force=True)
    server, supervisor = _granian(address, port), Supervisor()
    server.main_loop_interrupt = WakefulEvent()

    def stop(*_: object) -> None:
        supervisor.stopping.set()
        server.signal_handler_interrupt()

    def start_the_rest() -> None:
        signal.signal(signal.SIGINT, stop)
        signal.signal(signal.SIGTERM, stop)
        if sys.platform != "win32":
            # granian takes a hang-up as "reload", and would stay behind when its terminal closes.
            signal.signal(signal.SIGHUP, signal.SIG_IGN if under_nohup else stop)
        supervisor.keep_thinkers(settings.THINKERS)
        if with_scheduler:
            supervisor.keep("scheduler", processes.scheduler)

    if sys.platform != "win32":
        _allow_open_files(2 * MOST_CONNECTIONS)
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    server.on_startup(start_the_rest)
    try:
        server.serve(target_loader=processes.web_worker, wrap_loader=False)
    finally:
        supervisor.stopping.set()


def _granian(address: str, port: int) -> Any:
    return Granian(
        "solitaire_site.serving.front",
        address=address,
        port=port,
        interface=Interfaces.ASGINL,
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(
            header_read_timeout=1000 * STALL_SECONDS, max_buffer_size=_BUFFER_BYTES
        ),
        workers=settings.WEB_WORKERS,
        backpressure=MOST_CONNECTIONS,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.warning,
        log_access=settings.ACCESS_LOG,
        log_dictconfig=_log_config(),
    )


def _log_config() -> dict[str, Any]:
    """granian would report a dead worker on standard output, away from the rest of the log."""
    config: dict[str, Any] = deepcopy(LOGGING_CONFIG)
    config["handlers"]["console"]["stream"] = "ext://sys.stderr"
    config["formatters"]["generic"] = {"format": "%(asctime)s %(levelname)s granian: %(message)s"}
    config["filters"] = {"no_link_keys": {"()": "solitaire_site.config.logs.NoLinkKeys"}}
    config["handlers"]["access"]["filters"] = ["no_link_keys"]
    return config


def _allow_open_files(wanted: int) -> None:
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < wanted:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
