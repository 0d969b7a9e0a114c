"""Management commands, run in this process."""

import json
import tempfile
from io import StringIO
from pathlib import Path

from django.core.management import call_command


def printed(*arguments, **streams):
    out = streams.setdefault("stdout", StringIO())
    call_command(*arguments, **streams)
    return out.getvalue()


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def answers(command, rows, *options, **streams):
    """What a command says of each game in a file of these rows."""
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "games.tsv")).write_text("\n".join(rows), "utf-8")
        return json_lines(printed(command, file, *options, **streams))
