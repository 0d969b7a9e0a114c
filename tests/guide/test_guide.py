"""The guide's pages, and the truth of what they say about their pictures."""

import html
import re
import tomllib
from datetime import date
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest
from django.urls import reverse

from games.engine import Rules, scoring
from games.engine.cards import PACK, code
from games.engine.moves import DRAW
from games.engine.notation import read_moves, read_stored_cards, write_cards
from games.engine.position import FOUNDATIONS, PILES, PLACE_NAMES, STOCK, WASTE, Position
from games.engine.rules import effect_of, legal_moves, play, play_all, reachable
from games.solver.solve import solve
from games.solver.verdict import Verdict
from games.wording import card_name
from guide.alt_text import alt_text
from guide.drawing import draw
from guide.layout import Layout
from guide.pages import PAGES
from guide.scenes import game, scene
from tests.support.deals import EASY_WIN
from tests.support.positions import safe_moves
from tests.support.visitor import store_daily
from tools.harness.servers import ROOT

SCENES = list(tomllib.loads((ROOT / "guide/data/scenes.toml").read_text()))

CODES = {card_name(card): code(card) for card in PACK}


@pytest.fixture
def read(client, db):
    def page(url_name):
        response = client.get(reverse(url_name))
        assert response.status_code == 200
        return response.text

    return page


def drawn(markup):
    return set(re.findall(r'cards\.svg#(\w\w)(?:-compact|-fan)?"', markup))


def card_moves(position):
    return {str(move) for move in legal_moves(position) if move != DRAW}


def after(position, moves):
    return play_all(position, read_moves(moves))


def turned_up(position, moves):
    return sum(position.down) - sum(after(position, moves).down)


def waste(position):
    return write_cards(position.waste)


def test_each_page_has_its_own_title_and_description(read):
    pages = [read(page.name) for page in PAGES]
    for pattern in ("<title>(.{20,70})</title>", 'name="description" content="(.{50,160})">'):
        assert len({re.search(pattern, page)[1] for page in pages}) == len(PAGES)


def test_the_sitemap_lists_the_public_pages(client, db):
    root = ElementTree.fromstring(client.get("/sitemap.xml").content)
    paths = [urlsplit(loc.text).path for loc in root.findall(".//{*}loc")]
    public = ["/", "/daily/", "/daily/calendar/", "/train/", "/board/", "/practice/", "/real-pack/"]
    assert paths == [*public, *(reverse(page.name) for page in PAGES)]
    assert "/how-to-play/" in paths


def test_every_scene_is_on_a_page(read):
    everything = html.unescape("".join(read(page.name) for page in PAGES))
    assert [each for each in SCENES if alt_text(scene(each)) not in everything] == []


def test_every_card_named_in_the_text_is_in_the_picture_beside_it(read):
    checked = 0
    for page in PAGES:
        for passage in re.split('<section|<details|<div class="tab"', read(page.name)):
            named = re.findall(r'class="named[^>]*aria-label="([^"]+)"', passage)
            assert {CODES[words] for words in named} <= drawn(passage)
            checked += len(named)
    assert checked > 40


@pytest.mark.parametrize("scene_name", SCENES)
def test_a_picture_and_its_alternative_show_the_face_up_cards(scene_name):
    shown = scene(scene_name)
    showing = {WASTE: shown.fan} | dict.fromkeys(PILES, 13)
    expected = {
        code(card)
        for place in shown.places
        for card in shown.position.face_up(place)[-showing.get(place, 1) :]
    }
    assert drawn(draw(shown, "ruby")) == expected
    assert {card for words, card in CODES.items() if words in alt_text(shown)} == expected
    assert set(map(code, shown.ringed)) <= expected


def test_the_stock_is_at_the_right_and_the_foundations_at_the_left():
    slots = Layout(scene("layout")).slots
    assert [slots[place].x for place in (7, WASTE, STOCK)] == [slots[pile].x for pile in (0, 5, 6)]


@pytest.mark.parametrize(
    ("url_name", "name"), [("guide", "first"), ("guide_worked_deal", "worked")]
)
def test_the_deals_offered_for_practice_open_and_can_be_won(read, client, url_name, name):
    table = client.get(re.search('href="(/deal/[^"]+)"', read(url_name))[1]).context["game"]
    assert table.kind == "practice"
    assert play_all(table.start, game(name).moves).won


def test_the_points_table_follows_the_engine(read, monkeypatch):
    def points():
        return re.findall("<td>(.+?)</td>", read("guide_rules").replace("\N{MINUS SIGN}", "-"))

    assert points() == ["+10", "+5", "+5", "-15", "-100", "0", "-25"]
    monkeypatch.setattr(scoring, "TO_FOUNDATION", 12)
    assert points()[0] == "+12"


def test_the_time_bonus_and_clock_are_as_described(read):
    assert "30 seconds or more gets a bonus of 700,000 divided" in read("guide_rules")
    assert [scoring.time_bonus(seconds, Rules(1)) for seconds in (29, 30)] == [0, 700_000 // 30]
    assert scoring.LONGEST_GAP.total_seconds() == 120


def test_the_first_steps():
    assert scene("turned").position == play(scene("build").position, *read_moves("6C-2"))
    assert turned_up(scene("build").position, "6C-2") == 1
    assert waste(scene("stock").position) == "TD"
    run = scene("run").arrows[0].effect
    assert (run.size, run.turned) == (3, True)
    assert scene("king").position.down[6] == turned_up(scene("king").position, "KS-2") == 1
    assert play(scene("last_card").position, *read_moves("KD-F")).won


def test_in_draw_three_the_top_card_frees_the_next():
    position = scene("draw_three").position
    assert waste(position) == "JH 4H AD"
    assert waste(play(position, *read_moves("AD-F"))) == "JH 4H"


def test_the_worked_deal_buries_the_eight_and_brings_it_round():
    step = {number: scene(f"worked_{number}").position for number in range(1, 11)}
    assert card_moves(game("worked").after(2)) == set()
    assert (waste(step[3]), card_moves(step[3])) == ("8C", set())
    assert (waste(step[4]), card_moves(step[4])) == ("8C KS", set())
    assert (waste(step[6]), len(step[6].stock)) == ("8C KS", 21)
    position = step[6]
    while position.stock:
        position = play(position, DRAW)
        assert card_moves(position) == set()
    assert position == step[7]
    assert play_all(position, [DRAW, DRAW]) == step[8]
    assert waste(step[8]) == "8C"
    assert step[9].piles[6] == step[1].piles[6] == max(step[9].piles, key=len)
    assert write_cards(step[10].face_up(6)) == "AC"


@pytest.mark.parametrize("scene_name", ["uncover", "sixes", "no_rush"])
def test_the_advised_move_turns_a_card_and_the_weaker_one_does_not(scene_name):
    arrows = scene(scene_name).arrows
    assert [(arrow.advised, arrow.effect.turned) for arrow in arrows] == [
        (True, True),
        (False, False),
    ]


def test_the_hidden_cards_are_counted_rightly():
    assert sum(scene("uncover").position.down) == 21
    for scene_name, covered in (("sixes", [4]), ("nines", [6, 2]), ("kings", [5, 1])):
        shown = scene(scene_name)
        sources = [arrow.effect.source for arrow in shown.arrows if arrow.effect.source in PILES]
        assert [shown.position.down[source] for source in sources] == covered


def test_the_three_needs_the_four_to_stay_or_come_back():
    gone = play(scene("no_rush").position, *read_moves("4H-F"))
    assert gone == scene("take_back").position
    assert not any(move.startswith("3S") for move in card_moves(gone))
    assert turned_up(gone, "4H-2 3S-2") == 1


def test_playing_one_card_brings_the_trapped_eight_to_the_top():
    (eight,) = read_stored_cards("8S")
    assert eight not in reachable(game("threes").after(0))
    first, later = scene("first_pass").position, scene("next_pass").position
    assert (first.waste[-3], later.waste[-1]) == (eight, eight)
    assert len(later.waste + later.stock) == 23


def test_moving_part_of_a_run_frees_the_three():
    position = scene("part_run").position
    (move,) = read_moves("2C-4")
    assert effect_of(position, move).size < len(position.face_up(1))
    assert "3H-F" in card_moves(play(position, move)) - card_moves(position)


def test_a_first_look_through_the_stock_changes_nothing_and_costs_no_points(guest, read):
    looked = scene("look").position
    assert (looked.stock, waste(looked)[-5:]) == ((), "AC AS")
    assert play(looked, DRAW) == game("look").after(0)
    assert guest.practise(write_cards(game("look").deal)).play("draw " * 25).table["score"] == "0"
    assert guest.play("draw " * 24 + "AS-F").table["score"] == "10"
    assert guest.play("draw").table["score"] == "0"
    assert "the score never goes below 0" in read("guide_strategy")


def test_the_seven_left_bare_goes_home_and_the_covered_one_must_wait():
    position = scene("sevens").position
    assert (position.down[0], position.down[4], position.cards_home) == (0, 4, 5)
    assert turned_up(position, "6C-1 draw draw 6H-F 7H-F") == 1
    covered = after(position, "6C-5 draw draw 6H-F")
    assert "7H-F" not in card_moves(covered)
    assert turned_up(covered, "6C-1 7H-F") == 1


def test_one_more_red_card_home_loses_the_deal(warm_solver):
    position = scene("level").position
    assert write_cards(home[-1] for home in position.foundations) == "9H 2C 3S 5D"
    assert turned_up(position, "5D-1 4C-1") == 1
    assert solve(after(position, "5D-1 4C-1"), 10).verdict is Verdict.WINNABLE
    assert solve(after(position, "6D-F"), 10).verdict is Verdict.UNWINNABLE


def test_the_queen_turns_nothing_up_but_brings_the_ace_within_reach():
    position, (ace,) = scene("shift").position, read_stored_cards("AH")
    assert turned_up(position, "QC-1") == 0
    assert ace not in reachable(position)
    assert scene("shifted").position == after(position, "QC-1" + " draw" * 9)
    assert scene("shifted").position.waste[-1] == ace


@pytest.mark.parametrize("taken", [1, 2, 3])
def test_taking_three_cards_leaves_the_later_threes_as_they_were(taken):
    dealt = game("shift").after(0)
    thinner = dealt._replace(places=(*dealt.places[:STOCK], dealt.stock[:-taken]))
    later = set(dealt.stock[:-3])
    assert (later & set(reachable(thinner)) == later & set(reachable(dealt))) == (taken == 3)


def test_the_week_of_crowns_is_what_the_calendar_would_show(guest, read, time_machine):
    def calendar(day):
        time_machine.move_to(f"2026-05-{day:02} 12:00Z")
        return guest.client.get("/daily/calendar/").text

    def on(day, deal, words=EASY_WIN):
        calendar(day)
        guest.open(f"/daily/2026-05-{deal:02}/").play(words)

    def streaks(day):
        return re.findall(r'-streak">(\d+)', calendar(day))

    monday, tuesday, wednesday, thursday, friday = week = range(4, 9)
    for day in week:
        store_daily(date(2026, 5, day))
    on(monday, monday)
    on(tuesday, tuesday, "draw")
    time_machine.move_to("2026-05-06 12:00Z")
    assert "counts for your streak if you win it today" in guest.read("/daily/")
    assert guest.open("/daily/2026-05-05/").post("hint").status_code == 200
    on(wednesday, tuesday, f"undo draw restart {EASY_WIN}")
    on(wednesday, wednesday)
    assert streaks(wednesday) == ["3", "3"]
    on(friday, thursday)
    on(friday, friday)
    assert streaks(friday) == ["1", "3"]
    crowns = r'class="day (crown|late)" (?:href|role)'
    assert re.findall(crowns, read("guide_questions")) == re.findall(crowns, calendar(friday))


def test_the_guides_safe_card_is_only_usually_safe(guest):
    assert "A card is usually safe to move up" in guest.read("/how-to-play/strategy/")
    five, black_fours, two = read_stored_cards("5H"), "4C 4S", "2D"
    for home, is_safe in ((f"4H {black_fours} AD", False), (f"4H {black_fours} {two}", True)):
        places = [()] * len(PLACE_NAMES)
        places[0] = five
        for place, top in zip(FOUNDATIONS, read_stored_cards(home), strict=True):
            places[place] = tuple(range(top % 4, top + 1, 4))
        assert bool(safe_moves(Position(Rules(1), tuple(places), (0,) * 7))) == is_safe
