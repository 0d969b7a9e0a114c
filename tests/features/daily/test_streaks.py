"""Midnight, travel and dropouts: a streak is one figure, and is never lost through us."""

import re

import pytest

from games.features.upkeep import audit
from games.models import DailyResult
from tests.support.deals import CLEAR_PILES, EASY_WIN
from tests.support.visitor import Visitor, text_of

AUCKLAND, LOS_ANGELES = "Pacific/Auckland", "America/Los_Angeles"


@pytest.fixture
def robin(at, warm_solver):
    at("2026-04-30 00:00Z")
    yield Visitor("UTC").sign_up("Robin")
    assert list(audit.faults(mend=False)) == []


def win(visitor, url="/daily/"):
    return visitor.open(url).play(EASY_WIN)


def go(visitor, zone):
    visitor.client.cookies["solitaire_zone"] = zone
    return visitor


def streak(visitor):
    """The calendar's figure, once every page agrees with it."""
    shown = visitor.streak()
    assert visitor.streak_on_board() == shown
    assert (f"Daily streak {shown} day" if shown else "to start one") in visitor.read("/me/")
    assert visitor.open("/daily/").table["streak"] == str(shown)
    return shown


def test_a_streak_carried_west_lasts_as_long_on_the_board(robin, at):
    at("2026-05-01 00:00Z")
    win(go(robin, AUCKLAND))
    at("2026-05-02 20:00Z")
    assert streak(go(robin, LOS_ANGELES)) == 1
    assert streak(win(robin)) == 2
    at("2026-05-04 07:00Z")
    assert streak(robin) == 0


def test_a_date_that_a_flight_east_skips_is_dealt_first(robin, at):
    at("2026-05-01 20:00Z")
    win(go(robin, LOS_ANGELES))
    at("2026-05-02 18:00Z")
    assert streak(go(robin, AUCKLAND)) == 1
    assert "Win this deal to keep your streak" in text_of(robin.reply)
    assert "/daily/2026-05-02/" in win(robin).reply.text
    assert "/daily/2026-05-03/" in win(robin).reply.text
    assert streak(robin) == 3


def test_a_date_that_was_spent_in_the_air_can_be_won_on_landing(robin, at):
    at("2026-05-02 03:00Z")
    win(go(robin, LOS_ANGELES))
    at("2026-05-03 08:00Z")
    assert "/daily/2026-05-02/" in win(go(robin, AUCKLAND)).reply.text
    assert streak(win(robin)) == 3


def test_a_streak_shows_while_yesterdays_game_can_keep_it(robin, at):
    win(robin)
    at("2026-05-01 23:50Z")
    robin.open("/daily/").play("draw")
    assert "To keep your streak" not in robin.read("/daily/calendar/") + robin.read("/board/")
    at("2026-05-02 00:10Z")
    assert streak(robin) == 1
    assert "To keep your streak, win the deal for 1 May today" in robin.read("/daily/calendar/")
    assert "Robin 1 (at risk)" in Visitor().read("/board/", streaks=1)
    at("2026-05-03 00:00Z")
    assert streak(robin) == 0


@pytest.mark.parametrize(("finishes", "after"), [(True, 3), (False, 1)])
def test_winning_today_first_leaves_yesterday_its_chance(robin, at, finishes, after):
    win(robin)
    at("2026-05-01 23:50Z")
    robin.open("/daily/").play("draw")
    at("2026-05-02 00:10Z")
    assert streak(win(robin)) == 2
    if finishes:
        win(robin, "/daily/2026-05-01/")
    at("2026-05-03 00:00Z")
    assert Visitor().streak_on_board("Robin") == after == streak(robin)


@pytest.mark.parametrize(("back", "on_time"), [("05-02 00:05", True), ("05-03 00:00", False)])
def test_a_table_handed_out_on_its_date_can_be_begun_within_the_day_of_grace(
    robin, at, back, on_time
):
    at("2026-05-01 23:59Z")
    robin.open("/daily/")
    at(f"2026-{back}Z")
    robin.play(EASY_WIN)
    assert DailyResult.objects.get().on_time is on_time


def test_a_table_handed_out_late_cannot_borrow_another_games_stamp(robin, at):
    at("2026-05-02 00:05Z")
    stamp = robin.open("/daily/").ticket.rpartition(".")[2]
    robin.open("/daily/2026-05-01/").ticket += f".{stamp}"
    assert "This win is late" in text_of(robin.play(EASY_WIN).reply)


def test_a_friends_later_date_says_when_it_opens(robin, at):
    at("2026-05-01 21:30Z")
    reply = robin.client.get("/daily/2026-05-02/")
    assert "this one opens in 2 h 30 min. Today\u2019s deal" in text_of(reply)


def test_a_zone_chosen_by_hand_mends_no_streak_and_shows_no_later_deal(robin, at):
    win(robin)
    at("2026-05-02 03:00Z")
    robin.choose(time_zone=LOS_ANGELES)
    assert "This win is late" in text_of(win(robin, "/daily/2026-05-01/").reply)
    assert streak(robin.choose(time_zone="")) == 0
    at("2026-05-02 20:00Z")
    assert "Daily deal, 2 May" in robin.choose(time_zone=AUCKLAND).read("/daily/")
    at("2026-05-03 12:00Z")
    assert "Daily deal, 4 May" in robin.read("/daily/")


def test_a_zone_chosen_further_east_takes_no_hours_from_the_next_day(robin, at):
    at("2026-05-01 17:00Z")
    win(go(robin, LOS_ANGELES)).choose(time_zone=AUCKLAND)
    at("2026-05-02 17:00Z")
    assert streak(win(robin)) == 2


def test_zones_passed_over_on_the_way_to_a_choice_leave_no_trace(robin, at):
    at("2026-05-01 12:00Z")
    for zone in ("Etc/GMT+12", "Pacific/Kiritimati", ""):
        robin.choose(time_zone=zone)
    assert f'data-seconds="{12 * 3600}"' in robin.open("/daily/").reply.text


def test_an_older_daily_is_shared_with_the_streak_of_its_date(robin, at):
    for day in (1, 2, 3):
        at(f"2026-05-0{day} 10:00Z")
        win(robin)
    assert "🔥 2 days in a row" in robin.open("/daily/2026-05-02/").reply.text


def test_winning_yesterdays_deal_offers_todays(robin, at):
    robin.open("/daily/").play(CLEAR_PILES)
    at("2026-05-01 00:01Z")
    assert "Today\u2019s deal" in text_of(robin.play("finish").reply)
    assert "Today\u2019s deal" not in text_of(win(robin).reply)


def test_the_best_streak_and_the_share_agree_while_yesterday_is_unfinished(robin, at):
    def figures(won):
        shared = re.search(r"🔥 (\d+) days? in a row", won.reply.text)[1]
        shown = re.search(r"Days in a row (\d+) Best streak (\d+)", won.read("/daily/calendar/"))
        return [int(each) for each in (*shown.groups(), shared)]

    win(robin)
    at("2026-05-01 23:50Z")
    robin.open("/daily/").play("draw undo")
    at("2026-05-02 00:10Z")
    assert figures(win(robin)) == [2, 2, 2]
    at("2026-05-02 00:20Z")
    assert figures(win(robin, "/daily/2026-05-01/")) == [3, 3, 3]


@pytest.mark.parametrize(
    ("opened", "offered"),
    [
        ("2026-06-08", ["Bronze", "Silver", "Gold"]),
        ("2026-06-09", ["Bronze", "Silver"]),
        ("2026-06-28", ["Bronze"]),
        ("2026-06-29", []),
    ],
)
def test_the_first_month_offers_only_the_trophies_that_it_has_deals_for(guest, at, opened, offered):
    at(f"{opened} 10:00Z")
    page = win(guest).read("/daily/calendar/")
    assert re.findall(r"(Bronze|Silver|Gold) Needs \d+ wins", page) == offered
