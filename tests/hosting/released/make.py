"""Stores a site of a new release: python -m tests.hosting.released.make CHECKOUT format-N"""

import gzip
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.hosting import browsers
from tests.hosting.released import FOLDER
from tools.harness.servers import environment, program_of, serving

if __name__ == "__main__":
    checkout, name = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        env = environment(Path(folder), EMAIL_URL="dummymail://")
        with serving(env, "--no-scheduler", program=program_of(Path(checkout))) as server:
            held = browsers.visit(server.url)
        with closing(sqlite3.connect(Path(folder, "db.sqlite3"))) as database:
            # Otherwise the sessions would end a year after this runs.
            with database:
                database.execute("UPDATE django_session SET expire_date = '2200-01-01 00:00:00'")
            database.execute("VACUUM INTO ?", [copy := f"{folder}/copy"])
        kept = {"secret_key": Path(folder, "secret_key").read_text(), "browsers": held}
        (FOLDER / f"{name}.json").write_text(json.dumps(kept, indent=1) + "\n")
        (FOLDER / f"{name}.sqlite3.gz").write_bytes(gzip.compress(Path(copy).read_bytes(), mtime=0))
