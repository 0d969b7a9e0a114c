"""Sites that each release stored, with their key and what their players' browsers held.

format-1 is from bbcde05, and format-2 from 1c35049.
"""

import gzip
import json
from pathlib import Path

FOLDER = Path(__file__).parent


def unpack(name, env):
    """Put the site in DATA_DIR, and return what the browsers held."""
    kept, folder = json.loads((FOLDER / f"{name}.json").read_text()), Path(env["DATA_DIR"])
    database = gzip.decompress((FOLDER / f"{name}.sqlite3.gz").read_bytes())
    (folder / "db.sqlite3").write_bytes(database)
    (folder / "secret_key").write_text(kept["secret_key"])
    return kept["browsers"]
