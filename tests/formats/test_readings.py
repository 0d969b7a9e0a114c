"""Lines that the first release read give the same games."""

import gzip
import io
import json
from pathlib import Path

from games.engine.notation import write_moves
from games.formats import read_file

READINGS = Path(__file__).with_name("readings.json.gz")


def test_what_the_release_read_gives_the_same_games():
    lines, *then = zip(*json.loads(gzip.decompress(READINGS.read_bytes())), strict=True)
    file = io.BytesIO("\n".join(lines).encode())
    records = [game for _, game in read_file(file)]
    assert len(records) > 500
    assert [(start.to_text(), write_moves(moves)) for start, moves in records] == list(
        zip(*then, strict=True)
    )
