"""Plays a history through the site and stores it: python -m tests.hosting.stored_version_2.make

It stands for sites that are out there. Do not make it again.
"""

import gzip
import json
import os
import re
import tempfile
from pathlib import Path

from oidc_provider_mock import run_server_in_thread

from tests.hosting.stored_version_2 import DATABASE, KEPT, SETTINGS
from tools.harness.inside import on_site
from tools.harness.servers import environment


def play_vegas(user):
    """A deal that has left the bank, one that is in it, and one that is in play."""
    user.choose(variant="vegas").open().play("draw").new_deal()
    newest = re.search(r'name="newest" value="(\d+)"', user.client.get("/me/").text)[1]
    user.client.post("/me/bank/reset/", {"newest": newest})
    user.play("draw draw").new_deal().play("draw")

    reply = user.client.post("/offline/deals/", {"count": 2, "batch": "a"}).json()
    ending = {"owner": reply["owner"], "status": "left", "moves": "draw", "gaps": "2000"}
    sent, unsent = (deal | ending for deal in reply["deals"])
    assert user.client.post("/offline/games/", sent).status_code == 201
    return unsent


def train(user):
    from games.models import Mistake
    from tests.support.training import answer, open_exercise, solve_next
    from tests.support.trap import TRAP_DEAL, TRAPPED

    solve_next(user)
    answer(user, open_exercise(user), "")
    user.practise(TRAP_DEAL).play(TRAPPED).post("new-deal")
    user.client.get(f"{user.url}review/")
    drill = Mistake.objects.get(is_drill=True)
    url = f"/train/?mistake={drill.pk}"
    answer(user, open_exercise(user, url), TRAPPED.split()[-1])
    return {"url": url, "solution": drill.solution}


def play():
    from django.db import connection

    from games.models import Game
    from games.solver import warm
    from tests.hosting.stored_later import facts_of
    from tests.support.visitor import Visitor
    from tests.support.ways_in import Passkey, join, on_localhost

    warm()
    user, passkey, guest = on_localhost(Visitor()), Passkey(), Visitor()
    join(user, "Zoë")
    passkey.add(user, "Téléphone")
    unsent, drill = play_vegas(user), train(user)
    result = {"began": 1_777_629_600_000, "result": "won", "match": ""}
    assert user.client.post("/real-pack/coach/result/", result).status_code == 200
    user.choose(variant="p3", draw=3).open().play("draw " * 10).post("hint")
    user.choose(language="de", local_ranks="false")
    guest.choose(language="ar", simple="true").open().play("draw")

    keys = Game.objects.filter(player__user__isnull=False).values_list("key", flat=True)
    urls = [f"/games/{key}/table/" for key in keys]
    kept = {
        "cookies": [{k: v.value for k, v in each.client.cookies.items()} for each in (user, guest)],
        "passkey": [passkey.key.private_numbers().private_value, passkey.id.hex(), passkey.owner],
        "tables": {url: facts_of(user.client.get(url).text) for url in urls},
        "download": user.download(),
        "unsent": unsent,
        "drill": drill,
    }
    KEPT.write_bytes(gzip.compress(json.dumps(kept).encode(), mtime=0))
    copy, cursor = Path(os.environ["DATA_DIR"]) / "copy", connection.cursor()
    # Otherwise the sessions would end a year after this runs.
    cursor.execute("UPDATE django_session SET expire_date = '2200-01-01 00:00:00'")
    cursor.execute("VACUUM INTO %s", [str(copy)])
    DATABASE.write_bytes(gzip.compress(copy.read_bytes(), mtime=0))


if __name__ == "__main__":
    os.environ["AUTHLIB_INSECURE_TRANSPORT"] = "1"
    with tempfile.TemporaryDirectory() as folder, run_server_in_thread() as provider:
        oidc = {"CLIENT_ID": "cards", "CLIENT_SECRET": "secret", "NAME": "Acme"}
        oidc["ISSUER"] = f"http://127.0.0.1:{provider.server_port}"
        chosen = SETTINGS | {f"OIDC_{name}": value for name, value in oidc.items()}
        on_site(environment(Path(folder), **chosen), play)
