"""Throwaway databases, for benchmarks and tests."""

import os
import secrets
import shutil
import sqlite3
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import psycopg

from tools.harness.servers import environment, free_port

KINDS = ("sqlite", "postgresql")


class Cluster:
    """A PostgreSQL server of our own on loopback, with its default settings."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.port = folder, free_port()
        password = secrets.token_hex(16)
        self.url = f"postgres://postgres:{password}@127.0.0.1:{self.port}/postgres"
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        (folder / "password").write_text(password)
        if self.user:
            shutil.chown(folder, self.user)
        self._run("initdb", "-U", "postgres", "-E", "UTF8", "-A", "password", "--pwfile=password")

    def start(self) -> None:
        self._run("pg_ctl", "start", "-l", "log", "-o", f"-p {self.port} -h 127.0.0.1 -k ''")

    def stop(self, mode: str = "fast") -> None:
        self._run("pg_ctl", "stop", "-m", mode)

    def _run(self, program: str, *arguments: str) -> None:
        debian = map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True))
        path = shutil.which(program, path=os.pathsep.join([os.environ["PATH"], *debian]))
        if path is None:
            raise SystemExit(f"{program} was not found. Install PostgreSQL, or put it on PATH.")
        command = [path, "-D", "data", *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self.user, stdout=subprocess.DEVNULL, check=True
        )


@contextmanager
def cluster() -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory() as folder:
        server = Cluster(Path(folder))
        server.start()
        try:
            yield server
        finally:
            server.stop("immediate")


@contextmanager
def scratch_database(admin_url: str) -> Iterator[str]:
    """The URL of a new, empty database on that server."""
    name = f"scratch_{secrets.token_hex(6)}"
    with psycopg.connect(admin_url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(admin_url)._replace(path=f"/{name}").geturl()
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def new_site(kind: str, **more: str) -> Iterator[dict[str, str]]:
    """The environment of an empty site on this kind of database."""
    with ExitStack() as held:
        folder = Path(held.enter_context(tempfile.TemporaryDirectory()))
        if kind == "postgresql":
            more["DATABASE_URL"] = held.enter_context(cluster()).url
        yield environment(folder, **more)


def query(env: Mapping[str, str], sql: str) -> list[Any]:
    """Read a site's database without going through the site."""
    if url := env.get("DATABASE_URL"):
        with psycopg.connect(url) as postgres:
            return postgres.execute(sql).fetchall()
    with closing(sqlite3.connect(Path(env["DATA_DIR"]) / "db.sqlite3")) as sqlite:
        return sqlite.execute(sql).fetchall()


def logs(env: Mapping[str, str]) -> dict[str, list[str]]:
    """What each game's log holds apart from hints, by the game's key in hex."""
    found: dict[str, list[str]] = {}
    sql = """SELECT CAST(g."key" AS text), a.word FROM games_action a
             JOIN games_game g ON g.id = a.game_id
             WHERE a.word NOT IN ('hint', 'advice', 'verdict') ORDER BY g.id, a.seq"""
    for key, word in query(env, sql):
        found.setdefault(key.replace("-", ""), []).append(word)
    return found
