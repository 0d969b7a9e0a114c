"""A small database from the first release, which every later version must open whole."""

import gzip
import re
from pathlib import Path

DATABASE = Path(__file__).with_name("db.sqlite3.gz")
TABLES = Path(__file__).with_name("tables.json")
NAME = "Zoë"
GUEST_TOKEN = "g" * 43


def unpack(database, env):
    Path(env["DATA_DIR"], "db.sqlite3").write_bytes(gzip.decompress(database.read_bytes()))


def table_of(page):
    """A game's status, action number and score, and where its face-up cards lie."""
    facts = [re.search(rf'data-{name}="(-?\w+)"', page)[1] for name in ("status", "seq", "score")]
    cards = re.findall(r'data-at="(\w+)" data-depth="(\d+)" data-card="(\w+)"', page)
    return " ".join([*facts, *(f"{card}@{place}.{depth}" for place, depth, card in cards)])
