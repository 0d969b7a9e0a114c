"""Plays a little history through the site and stores it: python -m tests.hosting.stored.make

The stored database stands for the sites that are already out there. When a later version cannot
open it, mend the migrations. Do not make it again.
"""

import gzip
import json
import os
import tempfile
from datetime import UTC, date, datetime
from pathlib import Path

import time_machine

from tests.hosting.stored import DATABASE, GUEST_TOKEN, NAME, TABLES, table_of
from tools.harness.inside import on_site
from tools.harness.servers import environment


def play():
    from django.db import connection

    from games.features.review import reviews
    from games.models import Game, PackMatch
    from games.solver.warmup import warm
    from tests.support.deals import EASY_WIN
    from tests.support.visitor import Visitor, store_daily, winning_words

    warm()
    with time_machine.travel(datetime(2026, 3, 1, 12, 0, 0, 123456, UTC)) as clock:
        for day in range(1, 5):
            store_daily(date(2026, 3, day))
        user, guest = Visitor("Europe/London"), Visitor()
        guest.client.cookies["guest"] = GUEST_TOKEN

        user.open("/daily/").play(EASY_WIN).sign_up(NAME)
        guest.open("/daily/").play("draw draw")
        clock.shift(24 * 60 * 60)
        user.open("/daily/").play(EASY_WIN)
        guest.open("/daily/").play(EASY_WIN)
        clock.shift(2 * 24 * 60 * 60)
        user.open("/daily/2026-03-03/").play(EASY_WIN)

        user.open().play("draw draw undo draw restart").post("hint")
        clock.shift(95)
        user.win().open().play("draw draw draw").new_deal()
        user.read(f"/games/{Game.objects.get(status='left').key}/review/")
        user.play("draw undo draw").post("hint")
        unfinished = {"user": (user.url, winning_words(user.game))}
        user.choose(kind="random", draw=3).open().play("draw draw").new_deal()
        user.practise().play("AC-F")
        reviews.judge_lost_deals()

        guest.open().win().open().play("draw").new_deal().play("draw draw undo")
        unfinished["guest"] = (guest.url, winning_words(guest.game))

        for came_out in ("won", "lost", "won"):
            user.client.post("/real-pack/", {"step": "start"})
            match = PackMatch.objects.latest("pk")
            user.client.post("/real-pack/", {"step": came_out, "match": match.pk})

        kept = {}
        for who, visitor in (("user", user), ("guest", guest)):
            keys = Game.objects.filter(player=visitor.game.player).values_list("key", flat=True)
            urls = [f"/games/{key}/table/" for key in keys]
            tables = {url: table_of(visitor.client.get(url).text) for url in urls}
            kept[who] = {"tables": tables, "unfinished": unfinished[who]}
    TABLES.write_text(json.dumps(kept, indent=2) + "\n")
    copy = Path(os.environ["DATA_DIR"]) / "copy"
    connection.cursor().execute("VACUUM INTO %s", [str(copy)])
    DATABASE.write_bytes(gzip.compress(copy.read_bytes(), mtime=0))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        env = environment(Path(folder), ALLOWED_HOSTS="testserver", EMAIL_URL="dummymail://")
        on_site(env, play)
