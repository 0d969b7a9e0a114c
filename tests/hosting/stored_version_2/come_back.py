"""Its players come back. This runs inside the site's own process."""

import gzip
import json

from cryptography.hazmat.primitives.asymmetric import ec

from tests.hosting.stored_later import facts_of, within
from tests.hosting.stored_version_2 import KEPT


def come_back():
    from tests.support.training import answer, open_exercise
    from tests.support.visitor import Visitor
    from tests.support.ways_in import Passkey, on_localhost

    kept = json.loads(gzip.decompress(KEPT.read_bytes()))
    old_phone, guest, user, passkey = Visitor(), Visitor(), on_localhost(Visitor()), Passkey()
    for visitor, cookies in zip((old_phone, guest), kept["cookies"], strict=True):
        visitor.client.cookies.load(cookies)
    assert '<html lang="ar"' in guest.open().reply.text
    assert (guest.table["seq"], 'data-simple="true"' in guest.reply.text) == ("1", True)
    assert old_phone.open().table["passes-left"] == "1"

    secret, name, passkey.owner = kept["passkey"]
    passkey.key, passkey.id = ec.derive_private_key(secret, ec.SECP256R1()), bytes.fromhex(name)
    passkey.domain = "localhost"
    assert '<html lang="de"' in passkey.sign_in(user).text
    assert (
        within(user.download(), kept["download"], but=("last_login", "last_used_at", "seen_at"))
        == kept["download"]
    )
    assert {url: facts_of(user.client.get(url).text) for url in kept["tables"]} == kept["tables"]

    user.choose(language="en")
    assert user.client.post("/offline/games/", kept["unsent"]).json()["bank"] == -4 * 52
    page = user.read("/me/")
    assert "You solved 1 of 2 puzzles" in page
    assert "Real cards Won 1 of 1" in page
    drill = kept["drill"]
    assert "Right!" in answer(user, open_exercise(user, drill["url"]), drill["solution"])
