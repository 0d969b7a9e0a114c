"""How the stored files were made, with this folder copied into a checkout of version 1.0.0:

    python -m tests.hosting.stored_names.make

No later version can make them.
"""

import gzip
import os
import tempfile
from pathlib import Path

from tests.hosting.stored_names import BACKUP, DATABASE, MOVED_TO, NAMES
from tools.harness.inside import on_site
from tools.harness.servers import environment


def play():
    from django.db import connection

    from solitaire_site.database import backups
    from tests.support.visitor import Visitor

    for draws, name in enumerate(NAMES, 1):
        Visitor().sign_up(name).choose(kind="random").open().play("draw " * draws)
    first = Visitor().sign_in(NAMES[0])
    first.client.post("/accounts/email/", {"email": MOVED_TO, "action_add": ""})

    with BACKUP.open("wb") as file:
        backups.write(file)
    copy = Path(os.environ["DATA_DIR"]) / "copy"
    connection.cursor().execute("VACUUM INTO %s", [str(copy)])
    DATABASE.write_bytes(gzip.compress(copy.read_bytes(), mtime=0))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        env = environment(Path(folder), ALLOWED_HOSTS="testserver", EMAIL_URL="dummymail://")
        on_site(env, play)
