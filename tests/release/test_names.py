"""Every public name of the first release is there, and takes the arguments that it took."""

import gzip
import importlib
import inspect
import io
import json
import pkgutil
import re
from itertools import groupby, takewhile

import pytest

from games.engine.files import games_in
from games.engine.notation import write_moves
from games.engine.records import numbered_lines, read_game, read_record
from tests.release import NAMES, READINGS, parameters

LINES = NAMES.read_text().splitlines()
BY_PACKAGE = {name: list(lines) for name, lines in groupby(LINES, lambda n: re.match(r"\w+", n)[0])}


def check(line):
    path, bracket, listed = re.fullmatch(r"([\w.:]+)(?:([(\[])(.*).)?", line).groups()
    thing, then = pkgutil.resolve_name(path), re.findall(r"[^, ]+", listed or "")
    if bracket == "[":
        assert list(thing._fields) == then, "it no longer unpacks as it did"
    elif bracket:
        function = getattr(thing, "py_func", thing)
        by_place = [word.rstrip("=") for word in takewhile(lambda word: word[0] != "*", then)]
        now = [word.rstrip("=") for word in parameters(function)]
        assert now[: len(by_place)] == by_place or "*args" in now, f"it takes {now}"
        named = [word for word in then if word[0] != "*"]
        call = inspect.signature(function).bind
        call(*by_place, **{word.rstrip("="): None for word in named[len(by_place) :]})
        needed = [word for word in named if not word.endswith("=")]
        call(
            *(word for word in needed if word in by_place),
            **{word: None for word in needed if word not in by_place},
        )


@pytest.mark.parametrize("package", BY_PACKAGE)
def test_the_released_names_take_the_released_arguments(package):
    broken = []
    for line in BY_PACKAGE[package]:
        try:
            check(line)
        except (AssertionError, AttributeError, ImportError, TypeError) as fault:
            broken.append(f"{line}: {str(fault).splitlines()[0]}")
    assert not broken, "\n".join(broken)


def test_no_packages_front_door_hides_a_released_module():
    for path in {line.partition(":")[0] for line in LINES if "." in line.partition(":")[0]}:
        module, (package, _, name) = importlib.import_module(path), path.rpartition(".")
        assert getattr(importlib.import_module(package), name) is module


def test_what_the_release_read_gives_the_same_games():
    lines, *then = zip(*json.loads(gzip.decompress(READINGS.read_bytes())), strict=True)
    file = io.BufferedReader(io.BytesIO("\n".join(lines).encode()))
    records = [read_game(game) for _, game in games_in(numbered_lines(file))]
    assert len(records) > 500
    assert [(start.to_text(), write_moves(moves)) for start, moves in records] == list(
        zip(*then, strict=True)
    )
    assert list(map(read_record, lines[::10])) == records[::10]
