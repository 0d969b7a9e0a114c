"""A database with what came after the first release, which every later version must open whole."""

import re
from pathlib import Path

from tests.hosting.stored import table_of

DATABASE = Path(__file__).with_name("db.sqlite3.gz")
KEPT = Path(__file__).with_name("kept.json.gz")
NAME, FRIEND = "Zoë", "Kofi"
SECRET_KEY = "It signed the stored challenge link, and is no site's key."


def facts_of(page):
    """A table, with what the first release's did not have."""
    more = [re.search(rf'data-{name}="(\d+)"', page)[1] for name in ("clean", "moves", "paused")]
    return " ".join([table_of(page), *more])


def verdict_of(page):
    """A review's heading, and the moves that it calls mistakes."""
    heading = re.search(r'<h1 id="verdict-title">(.*?)</h1>', page)[1]
    return [heading, *re.findall(r'<dt class="part">Move (\d+)', page)]


def within(now, then, but=()):
    """Only the keys that there were then, since a later version may add more.

    Those in `but` keep their old values.
    """
    if isinstance(then, dict):
        return {key: old if key in but else within(now[key], old, but) for key, old in then.items()}
    if isinstance(then, list):
        return [within(*pair, but) for pair in zip(now, then, strict=True)]
    return now
