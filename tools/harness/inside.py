"""Measuring the site from inside one process, with no network in the way."""

import io
import multiprocessing
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from time import process_time
from typing import Any, NamedTuple
from urllib.parse import urlencode
from wsgiref.util import setup_testing_defaults

import django
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.db import connection

from tools.harness.player import Client, Player, Reply


class Cost(NamedTuple):
    cpu: float
    body_bytes: int
    header_bytes: int


class DirectClient(Client):
    """Calls the WSGI application, middleware and all, and notes what the last request cost."""

    def __init__(self) -> None:
        super().__init__("")
        self.application = WSGIHandler()

    def exchange(self, path: str, fields: dict[str, str] | None) -> Reply:
        form = urlencode(fields or {}).encode()
        environ: dict[str, Any] = {
            f"HTTP_{name.upper().replace('-', '_')}": value
            for name, value in self.headers().items()
        }
        environ["PATH_INFO"], _, environ["QUERY_STRING"] = path.partition("?")
        environ |= {
            "REQUEST_METHOD": "GET" if fields is None else "POST",
            "REMOTE_ADDR": "127.0.0.1",
            "CONTENT_TYPE": environ.pop("HTTP_CONTENT_TYPE"),
            "CONTENT_LENGTH": str(len(form)),
            "wsgi.input": io.BytesIO(form),
        }
        setup_testing_defaults(environ)
        started: list[Any] = []
        cpu = process_time()
        response: Any = self.application(environ, lambda *reply: started.extend(reply))  # type: ignore[arg-type]
        body = b"".join(response)
        response.close()
        cpu = process_time() - cpu
        status, headers = started
        self.cost = Cost(cpu, len(body), sum(len(f"{k}: {v}\r\n") for k, v in headers))
        return self.received(int(status[:3]), headers, body)


@contextmanager
def counting_queries() -> Iterator[list[str]]:
    """The statements sent, apart from the two that begin and commit a transaction."""
    seen: list[str] = []

    def note(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if not sql.startswith("BEGIN"):
            seen.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield seen


def on_site(env: Mapping[str, str], work: Callable[[], None]) -> None:
    """Run `work` in a process of its own, since Django reads its settings only once."""
    process = multiprocessing.get_context("spawn").Process(target=_work, args=(env, work))
    process.start()
    process.join()
    if process.exitcode:
        raise SystemExit(1)


def give_history(env: Mapping[str, str], player: Player, games: int) -> None:
    on_site(env, partial(_add_history, player.game.split("/")[2], games))


def _add_history(key: str, games: int) -> None:
    from tools.harness.population import add_history

    add_history(key, games)


def _work(env: Mapping[str, str], work: Callable[[], None]) -> None:
    os.environ.clear()
    os.environ.update(env, DJANGO_SETTINGS_MODULE="solitaire_site.settings")
    django.setup()
    call_command("migrate", verbosity=0)
    work()
