"""What players' browsers hold of a site, and the check that all of it still works."""

import json
import re

from games.engine import Position, read_deal, to_letters, write_moves
from games.solver import solve_position
from tests.support.deals import EASY, EASY_WIN
from tools.harness.player import Client, Player

MEMBER = "Zoe"


def visit(url):
    """A member and a guest play. Returns their cookies, and any link or unsent offline game."""
    member, guest = Player(Client(url)), Player(Client(url))
    member.sign_up(MEMBER)
    member.open(f"/deal/1/{to_letters(read_deal(EASY))}/")
    member.play(EASY_WIN)
    link = re.search(r'data-share="http://[^/]+(/challenge/[^"]+)"', member.page)
    held = {"challenge": link and link[1], "offline": _win_offline(member.client)}
    for name, player in (("member", member), ("guest", guest)):
        player.open()
        player.play("draw draw")
        held[name] = {"cookies": player.client.cookies, "game": player.game}
    return held


def _win_offline(client):
    reply = client.send("/offline/deals/", {"count": "1", "batch": "a"})
    if reply.status == 404:  # The first release had no offline deals.
        return None
    owner, (deal,) = map(json.loads(reply.text).get, ("owner", "deals"))
    line = solve_position(Position.dealt(read_deal(deal["deal"]), deal["draw"]), 30).line
    gaps = " ".join("2000" for _ in line)
    return deal | {"owner": owner, "status": "won", "moves": write_moves(line), "gaps": gaps}


def come_back(url, held):
    """Each is still who they were, and goes on with the same game."""
    players = {name: Player(Client(url)) for name in ("member", "guest")}
    for name, player in players.items():
        player.client.cookies.update(held[name]["cookies"])
        player.open()
        assert (player.game, player.table["seq"]) == (held[name]["game"], "2")
        player.play("draw")
        player.open()
        assert player.table["seq"] == "3"
    assert is_member(players["member"].client)
    if held["challenge"]:
        assert MEMBER in Client(url).send(held["challenge"]).text
    if held["offline"]:
        reply = players["member"].client.send("/offline/games/", held["offline"])
        assert (reply.status, json.loads(reply.text)["won"]) == (201, 1)


def is_member(client):
    return f"{MEMBER}@example.org".lower() in client.send("/accounts/email/").text.lower()


def sign_in(url):
    member = Player(Client(url))
    member.sign_in(MEMBER)
    return member.client
