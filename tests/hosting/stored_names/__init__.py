"""Accounts that the first release let in and later ones would not, as a database and a backup."""

from pathlib import Path

DATABASE = Path(__file__).with_name("db.sqlite3.gz")
BACKUP = Path(__file__).with_name("backup.gz")
NAMES = ["Émile", "émile", "Émile\ufe0f", "\u3164"]
"""They share a password. The first has drawn one card in their game, the second two, and so on."""
MOVED_TO = "moved@example.org"
"""The first changed their unconfirmed address to this one, and never confirmed it."""
