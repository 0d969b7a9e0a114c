"""Limited passes and Vegas on the table, in links and on the player's page."""

import html
import re

import pytest

from games.engine import Rules, to_letters
from games.features.upkeep import audit
from games.models import CleanTally, Mistake, Review
from games.solver import solve_position
from tests.support.deals import EASY, WIN_BY_HAND, easy_deal, reference
from tests.support.offline import pack, send
from tests.support.visitor import Visitor, attributes

ONE_PASS = "draw " * 24


def rules_on(visitor):
    main = attributes(visitor.reply.text, "main")
    return main["kind"], main["draw"], main.get("passes"), main["scoring"]


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ({"passes": 3, "draw": 3}, ("winnable", "3", "3", "standard")),
        ({"passes": 1, "kind": "random"}, ("random", "1", "1", "standard")),
        ({"scoring": "vegas"}, ("random", "1", "1", "vegas")),
        ({"scoring": "vegas", "draw": 3, "kind": "winnable"}, ("random", "3", "3", "vegas")),
        ({"passes": 9, "scoring": "reno"}, ("winnable", "1", None, "standard")),
    ],
)
def test_the_address_chooses_the_rules_and_new_deal_keeps_them(guest, query, shown):
    assert rules_on(guest.open("/", **query)) == shown
    assert rules_on(guest.play("draw").new_deal()) == shown


def test_the_setting_chooses_the_rules_but_not_for_an_old_link_or_the_simple_table(guest):
    assert rules_on(guest.choose(variant="vegas", draw=3).open()) == ("random", "3", "3", "vegas")
    assert rules_on(guest.open("/", kind="random", draw=3)) == ("random", "3", None, "standard")
    assert rules_on(guest.choose(simple="true").open()) == ("winnable", "3", None, "standard")


@pytest.mark.parametrize("variant", ["p1", "p3"])
@pytest.mark.parametrize(("draw", "grade"), [(1, "easy"), (3, "any"), (3, "easy")])
def test_a_winnable_deal_can_be_won_within_its_passes(guest, variant, draw, grade):
    game = guest.choose(variant=variant, draw=draw, grade=grade).open().play("draw undo").game
    assert (game.rules, game.grade) == (Rules(draw, int(variant[1])), grade)
    assert solve_position(game.start, 10).verdict == "winnable"


def test_passes_left_follow_undo_redo_and_restart(guest):
    assert "passes-left" not in guest.practise().table
    guest.practise(passes=2)
    steps = [f"{ONE_PASS} draw", "undo", "redo", "restart", "undo"]
    assert [guest.play(words).table["passes-left"] for words in steps] == list("01010")
    assert guest.play(ONE_PASS).post("moves", moves="draw").status_code == 422
    assert "no passes left" in guest.table["notice"]
    assert list(audit.faults(mend=False)) == []


def test_each_rule_set_has_its_own_game_and_tally_and_no_board(member, easy_deals):
    standard = member.open().play("draw").url
    member.open("/", passes=1).play(WIN_BY_HAND)
    assert member.open().url == standard
    page = member.read("/me/")
    assert "Draw 1 Won 0 of 1" in page
    assert "Draw 1 · 1 pass Won 1 of 1" in page
    assert "3 passes" not in page
    assert "Robin" not in Visitor().read("/board/", show="winnable-1")
    assert not CleanTally.objects.filter(won__gt=0).exists()
    games = member.download()["games"]
    assert [(game["passes"], game["scoring"]) for game in games] == [
        (0, "standard"),
        (1, "standard"),
    ]
    assert list(audit.faults(mend=False)) == []


def test_a_challenge_a_link_and_a_retry_keep_the_rules(guest):
    guest.practise(scoring="vegas").play(WIN_BY_HAND)
    challenge = html.unescape(re.search(r'data-share="([^"]+)"', guest.reply.text)[1])
    short = f"/deal/1p1v/{to_letters(easy_deal())}/"
    assert short in guest.client.get(f"{guest.url}review/").text
    vegas = ("practice", "1", "1", "vegas")
    for link in (challenge, short):
        assert rules_on(Visitor().open(link)) == rules_on(Visitor().practise(link, 3)) == vegas
    retry = guest.client.post(f"{guest.url}retry/", {"step": 3, "show": "coach"})
    assert (rules_on(guest.open(retry.url)), guest.table["score"]) == (vegas, "-37")


@pytest.mark.parametrize(
    ("name", "fault"), [("passes", "1, 2 or 3"), ("scoring", "standard or vegas")]
)
def test_practice_names_a_rule_that_it_cannot_read(guest, name, fault):
    reply = guest.client.get("/practice/", {"deal": EASY, name: "7"})
    assert reply.status_code == 400
    assert fault in reply.text


def test_a_vegas_review_sets_the_player_beside_the_coach_and_the_most_possible(guest):
    url = guest.practise(reference("vegas-draw1")[0].deal, scoring="vegas").play("draw").url
    assert "Your last deal scored \N{MINUS SIGN}52" in guest.new_deal().reply.text
    page = guest.read(f"{url}review/")
    assert "You 0 \N{MINUS SIGN}52" in page
    assert 0 < int(re.search(r"The coach (\d+) ", page)[1]) <= 11
    assert "The most possible 11 +3" in page
    assert "data-autoplay" in guest.client.get(f"{url}review/", {"show": "best"}).text


def test_a_review_under_a_limit_adds_nothing_to_accuracy_or_puzzles(guest):
    url = guest.practise(passes=1).play(f"AC-F AD-F AH-F AS-F 2C-F 2D-F {ONE_PASS}").url
    guest.new_deal()
    assert "Try again" in guest.read(f"{url}review/")
    assert (Review.objects.get().outcome, Review.objects.get().accuracy) == ("alive", None)
    assert not Mistake.objects.exists()


def test_an_offline_deal_is_proven_and_replayed_under_its_limit(guest):
    first, second = pack(guest.choose(variant="p1"), count=2)
    assert (first["passes"], first["scoring"]) == (1, "standard")
    assert send(guest, first, f"{ONE_PASS} draw").json()["code"] == "illegal"
    assert send(guest, second, "draw", passes="").json()["code"] == "unverified"
    assert send(guest, first, ONE_PASS).status_code == 201
