"""A real `serve` on a free loopback port, for benchmarks and tests."""

import os
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

import psutil

ROOT = Path(__file__).resolve().parents[2]
MANAGE = (sys.executable, str(ROOT / "manage.py"))


class Server(NamedTuple):
    url: str
    process: subprocess.Popen[bytes]

    @property
    def port(self) -> int:
        return int(self.url.rpartition(":")[2])


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def program_of(checkout: Path) -> tuple[str, str]:
    """Another version may need other packages, so its own `.venv` is used if it has one."""
    own = checkout / ".venv/bin/python"
    return str(own) if own.exists() else sys.executable, str(checkout / "manage.py")


def environment(data_dir: Path, **more: str) -> dict[str, str]:
    """This process's environment without its own site settings."""
    own = (
        "DJANGO_",
        "DATABASE_",
        "WEB_",
        "THINKERS",
        "SOLITAIRE_",
        "SITE_URL",
        "SECRET_KEY",
        "EMAIL_",
        "DEBUG",
    )
    kept = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    return {**kept, "DATA_DIR": str(data_dir), **more}


@contextmanager
def serving(
    env: Mapping[str, str],
    *flags: str,
    port: int = 0,
    program: Sequence[str] = MANAGE,
    log: IO[bytes] | None = None,
    output: IO[bytes] | int = subprocess.DEVNULL,
) -> Iterator[Server]:
    port = port or free_port()
    command = [*program, "serve", "--port", str(port), *flags]
    process = subprocess.Popen(command, env=env, stdout=output, stderr=log)
    try:
        server = Server(f"http://127.0.0.1:{port}", process)
        # With no thinkers of its own, it is healthy only once a worker has started.
        _wait_for(server, "/robots.txt" if env.get("THINKERS") == "0" else "/health/")
        yield server
    finally:
        process.terminate()
        process.wait(30)


def _wait_for(server: Server, path: str) -> None:
    deadline = time.monotonic() + 120
    while server.process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), urllib.request.urlopen(f"{server.url}{path}", timeout=30):
            return
        time.sleep(0.1)
    raise RuntimeError("The server did not start.")


@contextmanager
def working(env: Mapping[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    """A real `solitaire worker`."""
    with subprocess.Popen([*MANAGE, "worker"], env=env) as process:
        try:
            yield process
        finally:
            process.terminate()


def run(env: Mapping[str, str], *arguments: str) -> subprocess.CompletedProcess[str]:
    """One management command, with its output."""
    command = [*MANAGE, *arguments]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=600)


def workers(server: Server) -> list[psutil.Process]:
    """The web workers that are listening by now."""
    return list(filter(listens, psutil.Process(server.process.pid).children()))


def thinkers(server: Server) -> list[psutil.Process]:
    """They are the children that have lowered their priority."""
    parent = psutil.Process(server.process.pid)
    return [child for child in parent.children() if child.nice() > parent.nice()]


def cpu_seconds(server: Server) -> float:
    """Used so far by all of its processes."""
    parent = psutil.Process(server.process.pid)
    family = [parent, *parent.children(recursive=True)]
    return sum(sum(process.cpu_times()[:2]) for process in family)


def settle(server: Server) -> None:
    """Wait until it is idle: the solver is loaded, and the dailies are picked."""

    def is_idle() -> bool:
        with suppress(psutil.NoSuchProcess):
            before = cpu_seconds(server)
            time.sleep(2)
            return abs(cpu_seconds(server) - before) < 0.07
        return False

    wait_until(is_idle, 600)


def listens(process: psutil.Process) -> bool:
    return any(each.status == psutil.CONN_LISTEN for each in process.net_connections())


def wait_until(done: Callable[[], object], seconds: float = 120, every: float = 0.1) -> None:
    deadline = time.monotonic() + seconds
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(every)


def compile_solver() -> None:
    """Fill Numba's cache, the coach's too, so that no server spends its first minute on that."""
    script = "from games import coach; coach.warm()"
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
