"""Plays a history through the site and stores it: python -m tests.hosting.stored_later.make

Like the first stored database, it stands for sites that are out there. Do not make it again.
"""

import gzip
import json
import os
import re
import tempfile
from datetime import UTC, date, datetime
from pathlib import Path

import time_machine

from tests.hosting.stored_later import (
    DATABASE,
    FRIEND,
    KEPT,
    NAME,
    SECRET_KEY,
    facts_of,
    verdict_of,
)
from tools.harness.inside import on_site
from tools.harness.servers import environment

DAY = 24 * 60 * 60


def win_slowly(visitor, clock):
    from tests.support.visitor import winning_words

    visitor.play("draw")
    clock.shift(100)
    return visitor.play(winning_words(visitor.game))


def play_offline(visitor):
    from games.engine import Position, read_deal, write_moves
    from games.solver import solve_position

    reply = visitor.client.post("/offline/deals/", {"count": 2, "batch": "a"}).json()
    won, left = reply["deals"]
    line = solve_position(Position.dealt(read_deal(won["deal"]), won["draw"]), 10, short=True).line
    for deal, status, moves in ((won, "won", write_moves(line)), (left, "left", "draw undo redo")):
        gaps = " ".join("2000" for _ in moves.split())
        fields = {"owner": reply["owner"], "status": status, "moves": moves, "gaps": gaps}
        assert visitor.client.post("/offline/games/", deal | fields).status_code == 201


def play():
    from django.db import connection

    from games.engine import to_letters
    from games.models import Game
    from games.solver import warm
    from tests.support.deals import EASY_WIN, reference
    from tests.support.trap import TRAP_DEAL, TRAPPED
    from tests.support.visitor import Visitor, store_daily, winning_words

    warm()
    with time_machine.travel(datetime(2026, 5, 1, 12, 0, 0, 123456, UTC)) as clock:
        user, friend = Visitor("Europe/London").sign_up(NAME), Visitor().sign_up(FRIEND)
        for day in range(1, 11):
            store_daily(date(2026, 5, day))
            user.open("/daily/").play(EASY_WIN)
            clock.shift(DAY)

        win_slowly(user.choose(grade="hard").open(), clock)
        link = re.search(r'data-share="http://testserver(/challenge/[^"]+)"', user.reply.text)[1]
        win_slowly(friend.open(link).play("draw undo"), clock)
        user.choose(grade="medium").open().play("draw undo").win()

        user.open().post("moves", moves="draw draw draw undo undo redo", automatic="1")
        clock.shift(30)
        user.play("pause")
        paused = {"url": user.url, "clock": user.table["clock"]}
        user.choose(draw=3).open().post("hint")
        hinted = {
            "url": user.url,
            "steps": user.table["hint-steps"],
            "line": winning_words(user.game),
        }

        user.practise(TRAP_DEAL).play(f"draw draw restart {TRAPPED}")
        review = f"{user.url}review/"
        user.post("new-deal")
        solution = f"/deal/1/{to_letters(reference('won-games')[0].cards)}/solution/"
        user.client.post(solution)
        play_offline(user)

        keys = Game.objects.filter(player__user__username=NAME).values_list("key", flat=True)
        urls = [f"/games/{key}/table/" for key in keys]
        kept = {
            "review": {"url": review, "verdict": verdict_of(user.client.get(review).text)},
            "tables": {url: facts_of(user.client.get(url).text) for url in urls},
            "download": json.loads(user.client.get("/me/download/").getvalue()),
            "challenge": link,
            "solution": solution,
            "paused": paused,
            "hinted": hinted,
        }
    KEPT.write_bytes(gzip.compress(json.dumps(kept).encode(), mtime=0))
    copy = Path(os.environ["DATA_DIR"]) / "copy"
    connection.cursor().execute("VACUUM INTO %s", [str(copy)])
    DATABASE.write_bytes(gzip.compress(copy.read_bytes(), mtime=0))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        chosen = {
            "ALLOWED_HOSTS": "testserver",
            "EMAIL_URL": "dummymail://",
            "SECRET_KEY": SECRET_KEY,
        }
        on_site(environment(Path(folder), **chosen), play)
