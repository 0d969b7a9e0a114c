"""One person's life on two devices, in any order, with everything checked at every step."""

import random
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from django.db import transaction
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from games.engine.rules import legal_moves
from games.features.upkeep import audit
from games.models import CleanTally, Game, Tally
from tests.support.account import send, who
from tests.support.deals import EASY_WIN
from tests.support.visitor import PASSWORD, Visitor, attributes, store_daily
from tests.support.ways_in import PASSKEYS, PROVIDER, Passkey, join, on_localhost, with_provider

START = datetime(2026, 5, 1, 12, tzinfo=UTC)
STEPS = 40
ZONES = ["UTC", "Pacific/Auckland", "America/Los_Angeles", "Pacific/Kiritimati", "Etc/GMT+12"]
devices = st.integers(0, 1)
ways = st.sampled_from(["provider", "password", "passkey"])


class Life(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.undo_it_all = transaction.atomic()
        self.undo_it_all.__enter__()
        self.travel = time_machine.travel(START, tick=False)
        self.clock = self.travel.start()
        self.devices = [on_localhost(Visitor("UTC")) for _ in range(2)]
        self.signed_in = [False, False]
        # Each way in to their account, with its passkey if it is one. Empty while they have none.
        self.ways = {}
        self.last_post = [None, None]
        # What the site has acknowledged: each game's owner, action number and status.
        self.games = {}
        # The tables that were handed to a guest who then joined an account that was there already.
        self.handed, self.adopted = [set(), set()], set()
        for at in range(2):
            self.open(at, "/")

    def open(self, at, page):
        device = self.devices[at].open(page)
        if not self.signed_in[at]:
            self.handed[at].add(device.url.split("/")[2])
        return device

    def teardown(self):
        self.travel.stop()
        transaction.set_rollback(True)
        self.undo_it_all.__exit__(None, None, None)

    def owner(self, at):
        return "account" if self.signed_in[at] else at

    def send(self, at, endpoint, **values):
        """Posts from the device's page, however stale that is."""
        device = self.devices[at]
        fields = {"seq": device.table["seq"], "ticket": device.ticket} | values
        self.last_post[at] = (device.url, endpoint, fields)
        reply = device.post(endpoint, **values)
        assert reply.status_code in (200, 404, 409, 422)
        self.note(at, device.url, reply)
        return reply

    def note(self, at, url, reply):
        if reply.status_code != 200:
            return
        key, table = url.split("/")[2], attributes(reply.text, "table")
        _, seq, status = self.games.get(key, (None, 0, "open"))
        if table:
            seq, status = int(table["seq"]), table["status"]
        elif Game.objects.filter(key=key).exclude(kind="daily").exists():
            status = "left" if status == "open" else status
        else:
            return
        self.games[key] = (self.owner(at), seq, status)

    @rule(at=devices, page=st.sampled_from(["/", "/daily/"]))
    def look(self, at, page):
        self.open(at, page)

    @rule(at=devices, seed=st.integers(0, 9))
    def play(self, at, seed):
        game = Game.objects.filter(key=self.devices[at].url.split("/")[2]).first()
        legal = legal_moves(game.state.position) if game else []
        self.send(at, "moves", moves=str(random.Random(seed).choice(legal or ["draw"])))

    @rule(at=devices)
    def undo(self, at):
        self.send(at, "moves", moves="undo")

    @rule(at=devices)
    def ask_for_a_hint(self, at):
        self.send(at, "hint")

    @rule(at=devices, page=st.sampled_from(["/", "/daily/"]))
    def win(self, at, page):
        device = self.open(at, page)
        if device.table["status"] == "open":
            before = device.streak()
            words = EASY_WIN if device.table["moves"] == "0" else f"restart {EASY_WIN}"
            assert self.send(at, "moves", moves=words).status_code == 200
            assert device.streak() >= (before + 1 if page == "/daily/" else before)

    @rule(at=devices)
    def throw_in(self, at):
        self.send(at, "new-deal")

    @rule(at=devices)
    def resend(self, at):
        if self.last_post[at]:
            url, endpoint, fields = self.last_post[at]
            reply = self.devices[at].client.post(f"{url}{endpoint}/", fields)
            assert reply.status_code in (200, 404, 409, 422)
            self.note(at, url, reply)

    @rule(at=devices, way=ways)
    def sign_up_or_in(self, at, way):
        if self.signed_in[at]:
            return
        device, before = self.devices[at], self.devices[at].streak()
        if self.ways:
            self.adopted |= self.handed[at]
            self.sign_in(device, way)
        elif way == "password":
            device.sign_up("Robin")
            self.ways = {"password": None}
        else:
            join(device, "Robin")
            self.ways = {"provider": None}
        assert who(device) == "Robin"
        self.handed[at], self.signed_in[at] = set(), True
        for key, (owner, *rest) in self.games.items():
            self.games[key] = ("account" if owner == at else owner, *rest)
        assert device.streak() >= before

    def sign_in(self, device, way):
        way = way if way in self.ways else min(self.ways)
        if way == "passkey":
            self.ways[way].sign_in(device)
        elif way == "provider":
            with_provider(device)
        else:
            device.sign_in("Robin")

    def prove(self, device):
        if "provider" in self.ways:
            with_provider(device, process="redirect")
        elif "passkey" in self.ways:
            self.ways["passkey"].prove(device, "/settings/")
        else:
            send(device, "/accounts/reauthenticate/", password=PASSWORD)

    @rule(at=devices, way=st.sampled_from(["passkey", "provider"]))
    def add_or_remove_a_way_in(self, at, way):
        if not self.signed_in[at]:
            return
        self.prove(device := self.devices[at])
        if way in self.ways:
            if way == "passkey":
                send(device, f"{PASSKEYS}{Authenticator.objects.get().pk}/remove/")
            else:
                send(device, PROVIDER, account=SocialAccount.objects.get().uid)
            if len(self.ways) > 1:
                del self.ways[way]
        elif way == "passkey":
            self.ways[way] = Passkey()
            self.ways[way].add(device)
        else:
            self.ways[way] = None
            with_provider(device, process="connect")

    @invariant()
    def the_stored_ways_in_are_theirs(self):
        stored = Authenticator.objects.count(), SocialAccount.objects.count()
        assert stored == ("passkey" in self.ways, "provider" in self.ways)

    @rule(at=devices)
    def sign_out(self, at):
        self.devices[at].client.post("/accounts/logout/")
        self.signed_in[at] = False

    @rule(at=devices, zone=st.sampled_from(ZONES))
    def carry_the_device(self, at, zone):
        before = self.devices[at].streak()
        self.devices[at].client.cookies["solitaire_zone"] = zone
        assert self.devices[at].streak() >= before

    @rule(at=devices, zone=st.sampled_from(["", *ZONES]))
    def choose_a_zone(self, at, zone):
        before = self.devices[at].streak()
        assert self.devices[at].choose(time_zone=zone).streak() == before

    @rule(at=devices, grade=st.sampled_from(["easy", "any"]))
    def choose_a_grade(self, at, grade):
        self.devices[at].choose(grade=grade)

    @rule(hours=st.sampled_from([1, 7, 13, 24]))
    def time_passes(self, hours):
        self.clock.shift(timedelta(hours=hours))

    @precondition(lambda self: len(self.games) > 3)
    @rule(at=devices)
    def delete(self, at):
        owner = self.owner(at)
        if self.signed_in[at]:
            self.prove(self.devices[at])
        self.devices[at].client.post("/me/delete/", {"password": PASSWORD, "sure": "on"})
        gone = [key for key, game in self.games.items() if game[0] == owner]
        assert not Game.objects.filter(key__in=gone).exists()
        self.games = {key: game for key, game in self.games.items() if key not in gone}
        if owner == "account":
            self.ways, self.signed_in = {}, [False, False]

    @invariant()
    def no_game_is_gone_or_ended_unasked(self):
        stored = {str(game.key): game for game in Game.objects.select_related("player")}
        for key, (owner, seq, status) in self.games.items():
            game = stored[key]
            assert (game.seq, game.player.user_id is not None) == (seq, owner == "account")
            if game.status == "void":
                # The same daily was played twice, and the other game is at least as good.
                same = Game.objects.filter(player=game.player, daily=game.daily_id)
                assert same.exclude(status="void").get().is_won or status != "won"
            else:
                assert game.status == status

    @invariant()
    def the_tallies_equal_the_games(self):
        games = list(Game.objects.exclude(status="void").values_list("player", "kind", "status"))
        dealt = Counter((player, kind) for player, kind, _ in games)
        won = Counter((player, kind) for player, kind, status in games if status == "won")
        tallies = {(t.player_id, t.kind): (t.won, t.dealt) for t in Tally.objects.all()}
        assert tallies == {slot: (won[slot], dealt[slot]) for slot in dealt}

    @invariant()
    def the_clean_board_counts_unaided_wins_of_the_players_own_deals(self):
        dealt, won = Counter(), Counter()
        for game in Game.objects.filter(kind="winnable").exclude(key__in=self.adopted):
            words = set(game.action_set.values_list("word", flat=True))
            helped = words & {"undo", "restart", "hint", "advice", "verdict"}
            dealt[game.player_id, game.grade] += 1
            won[game.player_id, game.grade] += game.is_won and not helped
        rows = CleanTally.objects.filter(month=0)
        kept = {(row.player_id, row.grade): (row.won, row.dealt) for row in rows}
        assert kept == {slot: (won[slot], dealt[slot]) for slot in dealt}

    @invariant()
    def calendar_and_board_show_one_streak(self):
        for at, device in enumerate(self.devices):
            shown = device.streak()
            assert device.streak_on_board() == shown
            if self.signed_in[at] and not self.signed_in[1 - at]:
                assert Visitor().streak_on_board("Robin") == shown

    @invariant()
    def the_check_finds_nothing(self):
        assert list(audit.faults(mend=False)) == []


@pytest.mark.parametrize("lives", [2, pytest.param(15, marks=pytest.mark.drill)])
def test_a_life_on_two_devices(db, warm_solver, easy_deals, provider, lives):
    for day in range(-2, STEPS + 3):
        store_daily(START.date() + timedelta(day))
    run_state_machine_as_test(
        Life,
        settings=settings(max_examples=lives, stateful_step_count=STEPS, phases=[Phase.generate]),
    )
