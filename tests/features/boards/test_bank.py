"""The Vegas bank is the sum of its deals, whatever the player does."""

import json
import random
import re

import pytest

from games.engine import Position, legal_moves
from games.features.upkeep import audit
from games.models import Game
from tests.support.deals import CLEAR_PILES, WIN_BY_HAND
from tests.support.offline import deal_easy_ones, pack, send
from tests.support.visitor import Visitor

THREE_HOME = "AC-F AD-F AH-F"


def amount(text):
    return int(text.replace("\N{MINUS SIGN}", "-").replace(",", ""))


def bank_of(visitor):
    found = re.search(r"Vegas bank (\S+)", visitor.read("/me/"))
    return found and amount(found[1])


def on_table(visitor):
    return amount(re.search(r'id="bank"[^>]*>([^<]+)', visitor.open().reply.text)[1])


def reset(visitor, page=None):
    page = page or visitor.client.get("/me/").text
    newest = re.search(r'name="newest" value="(\d+)"', page)[1]
    assert visitor.client.post("/me/bank/reset/", {"newest": newest}).status_code == 302


@pytest.fixture
def gambler(guest, easy_deals):
    return guest.choose(variant="vegas")


def test_the_bank_carries_from_deal_to_deal_and_the_stake_is_paid_once(gambler):
    assert (bank_of(gambler), on_table(gambler)) == (None, 0)
    gambler.play(f"{THREE_HOME} restart {THREE_HOME} undo redo")
    assert bank_of(gambler) == on_table(gambler) == -37
    gambler.new_deal().new_deal().play(WIN_BY_HAND)
    assert "Your bank is now <b>+119</b>" in gambler.reply.text
    assert bank_of(gambler) == on_table(gambler) == -37 - 52 + 208
    page = gambler.read("/me/")
    assert "Vegas · Draw 1 3 deals" in page
    assert "Best score +208" in page
    assert "Cashed in at \N{MINUS SIGN}37" in page
    assert "Lost" not in page


def test_practice_and_other_limits_are_not_for_the_bank(gambler):
    gambler.practise(scoring="vegas").play(WIN_BY_HAND)
    gambler.open("/", scoring="vegas", passes=3).play(THREE_HOME)
    assert bank_of(gambler) is None


def test_a_reset_keeps_the_deal_in_play_and_a_repeat_takes_no_later_deal(gambler):
    gambler.open().new_deal()
    page = gambler.play(THREE_HOME).client.get("/me/").text
    reset(gambler, page)
    assert bank_of(gambler) == -37
    gambler.new_deal()
    reset(gambler, page)
    assert bank_of(gambler) == -37
    reset(gambler)
    assert bank_of(gambler) == 0
    assert "2 deals" in gambler.read("/me/")


def test_the_check_finds_and_mends_a_wrong_bank(gambler):
    gambler.open().play(THREE_HOME)
    Game.objects.update(points=500)
    assert any("the bank is +485" in fault.text for fault in audit.faults(mend=False))
    list(audit.faults(mend=True))
    assert (bank_of(gambler), list(audit.faults(mend=False))) == (-37, [])


@pytest.mark.parametrize("seed", range(3))
def test_it_is_the_sum_of_its_deals_after_any_order_of_play(member, easy_deals, monkeypatch, seed):
    deal_easy_ones(monkeypatch)
    source, devices = random.Random(seed), [member, Visitor()]
    deals = [pack(each.choose(variant="vegas").open(), count=3) for each in devices]
    for step in range(45):
        at = source.randrange(2)
        device = devices[at]
        game = Game.objects.filter(key=device.url.split("/")[2]).first()
        legal = [str(move) for move in legal_moves(game.state.position)] if game else ["AC-F"]
        match source.choice(["moves"] * 5 + ["verb", "resend", "leave", "offline"]):
            case "moves" if legal:
                device.post("moves", moves=source.choice(legal))
            case "verb":
                device.post("moves", moves=source.choice(["undo", "redo", "restart"]))
            case "resend" if legal:
                fields = {"seq": device.table["seq"], "moves": legal[-1]}
                device.post("moves", **fields)
                device.post("moves", **fields)
            case "leave":
                device.post("new-deal")
                device.open()
            case "offline":
                words = CLEAR_PILES.split()[: source.randrange(1, 20)]
                send(device, source.choice(deals[at]), " ".join([*words, "undo"]))
        if step == 30:
            devices[1].sign_in("Robin")
        games = Game.objects.filter(player__user__username="Robin").values_list("position")
        true = sum(5 * Position.from_text(text).cards_home - 52 for (text,) in games)
        assert (bank_of(member) or 0) == true
    assert bank_of(devices[1]) == true
    assert {"offline", "random"} == set(Game.objects.values_list("kind", flat=True))
    assert list(audit.faults(mend=False)) == []


def test_hints_are_counted_and_cost_nothing(gambler):
    gambler.open()
    for _ in range(5):
        gambler.post("hint")
        gambler.play(" ".join(move for move, _ in json.loads(gambler.table["hint-steps"])))
    assert (gambler.game.hints, gambler.game.penalty, gambler.game.is_clean) == (5, 0, False)
    assert bank_of(gambler) == 5 * gambler.game.state.position.cards_home - 52
