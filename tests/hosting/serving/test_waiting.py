"""Requests whose answer the thinkers have not found yet."""

import select

import pytest

from tests.support.thinkers import held_up
from tools.harness import crowd, stalls
from tools.harness.databases import query
from tools.harness.servers import serving, wait_until


@pytest.fixture(scope="module")
def site(sqlite_site, warm_solver):
    env = sqlite_site(WEB_THREADS="1")
    with serving(env, "--no-scheduler") as server:
        # A first start may compile for longer than a hint waits.
        crowd.gather([server.url], 1, members=0, patience=600)[0].hint()
        yield server, env


def ask_hint(player):
    body = stalls.form(player)
    return stalls.begin(player.client, f"POST {player.game}hint/", body, Content_Length=len(body))


def hints_counted(env):
    """By the rate limit of the address."""
    sql = """SELECT sum(used) FROM accounts_ratewindow WHERE "key" LIKE 'hints % 127.0.0.1'"""
    return query(env, sql)[0][0] or 0


@pytest.mark.drill
def test_hints_that_wait_hold_up_nobody_and_count_once_and_only_for_those_who_stay(site):
    server, env = site
    bystander, leaver, *askers = crowd.gather([server.url], 10, members=0, patience=0)
    before = hints_counted(env)
    with held_up(server):
        left, *lines = map(ask_hint, [leaver, *askers])
        wait_until(lambda: hints_counted(env) == before + 9)
        left.close()
        bystander.play("draw")
        bystander.open()
        assert select.select(lines, [], [], 0)[0] == []
    assert [stalls.status(line) for line in lines] == [200] * 8
    assert hints_counted(env) == before + 9
    for player, free in ((leaver, "3"), (askers[0], "2")):
        player.open()
        assert player.table["free-hints"] == free


@pytest.mark.drill
def test_a_browser_gets_a_waiting_page_and_a_script_waits(site):
    server, _ = site
    (player,) = crowd.gather([server.url], 1, members=0, patience=0)
    player.leave()
    review = f"GET {player.game}review/"
    with held_up(server):
        script = stalls.begin(player.client, review)
        poll = stalls.begin(player.client, review, HX_Trigger="waiting")
        assert stalls.status(stalls.begin(player.client, review, Accept="text/html")) == 202
    assert stalls.status(script) == 200
    with poll:
        assert b"hx-refresh: true" in poll.recv(4096).lower()


@pytest.mark.drill
def test_a_hint_that_waits_too_long_is_told_to_ask_again(site):
    server, _ = site
    (player,) = crowd.gather([server.url], 1, members=0, patience=0)
    with held_up(server), ask_hint(player) as line:
        reply = line.recv(4096).lower()
    assert reply.startswith(b"http/1.1 503")
    assert b"retry-after: 1" in reply
    player.client.close()
    player.hint()
    assert player.table["free-hints"] == "2"


@pytest.mark.drill
def test_a_player_can_keep_only_four_requests_waiting(site):
    server, _ = site
    (player,) = crowd.gather([server.url], 1, members=0, patience=0)
    with held_up(server):
        lines = [ask_hint(player) for _ in range(6)]
        wait_until(lambda: len(select.select(lines, [], [], 0)[0]) == 2)
    assert sorted(map(stalls.status, lines)) == [200] * 4 + [429] * 2
