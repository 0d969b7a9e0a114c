import re
from copy import copy
from datetime import date

import pytest
from django.core.management import CommandError

from games import coach
from games.engine.notation import read_deal, read_moves
from games.engine.position import Position
from games.engine.rules import play_all
from games.features.upkeep import audit
from games.models import DailyDeal, DailyResult, Question, Streak, Tally
from games.solver.difficulty import label
from tests.support.commands import json_lines, printed
from tests.support.deals import CLEAR_PILES, EASY, EASY_WIN
from tests.support.visitor import Visitor, store_daily, text_of

pytestmark = pytest.mark.usefixtures("db", "warm_solver")


def win(visitor, url="/daily/"):
    return text_of(visitor.open(url).play(EASY_WIN).reply)


def streak(visitor):
    page = visitor.read("/daily/calendar/")
    return tuple(map(int, re.search(r"Days in a row (\d+) Best streak (\d+)", page).groups()))


def crowned():
    wins = DailyResult.objects.filter(won=True).order_by("daily")
    return [(str(result.daily_id), result.on_time) for result in wins]


def pick(*arguments):
    return json_lines(printed("pick_daily", "--json", *arguments))


@pytest.mark.drill
def test_picked_dailies_are_proven_fair_and_never_change(time_machine):
    time_machine.move_to("2026-05-04 10:00Z")
    first = pick()
    assert [each["date"] for each in first] == [f"2026-05-{day:02}" for day in range(4, 18)]
    assert [each["difficulty"][0] for each in first[:7]] == list("EEMMMHH")
    for each in first:
        assert play_all(Position.dealt(read_deal(each["deal"]), 1), read_moves(each["line"])).won
    assert all(label(daily.win_rate) == daily.difficulty for daily in DailyDeal.objects.all())
    assert pick() == first
    starts = [Position.dealt(read_deal(each["deal"]), 1) for each in first[:7]]
    assert all(play_all(start, coach.play(start)).won for start in starts)
    assert DailyDeal.objects.earliest("date").date == date(2026, 4, 26)


def test_the_date_does_not_decide_the_deal():
    (first,) = pick("--date=2026-05-04", "--days=1")
    DailyDeal.objects.all().delete()
    Question.objects.all().delete()
    assert pick("--date=2026-05-04", "--days=1")[0]["deal"] != first["deal"]


@pytest.mark.parametrize("argument", ["--date=2026-02-30", "--date=soon", "--days=0"])
def test_pick_daily_refuses_a_bad_argument(argument):
    with pytest.raises(CommandError, match=argument[:6]):
        pick(argument)


def test_with_no_schedule_today_and_the_past_week_still_appear(time_machine):
    time_machine.move_to("2026-05-10 10:00Z")
    assert Visitor().open("/daily/").faces == Visitor().open("/daily/").faces
    assert DailyDeal.objects.count() == 1
    Visitor().open("/daily/2026-05-03/")
    assert Visitor().client.get("/daily/2026-05-02/").status_code == 404


def test_a_win_tells_the_crown_the_streak_and_how_the_day_went(at):
    at("2026-05-01 10:00Z")
    Visitor().open("/daily/").play("draw")
    visitor = Visitor()
    page = win(visitor)
    assert "You won! You are the first to win this deal." in page
    assert "🔥 1 day in a row" in visitor.reply.text
    assert 'data-share="http://testserver/daily/2026-05-01/"' in visitor.reply.text
    assert visitor.open("/daily/").table["status"] == "won"


def test_a_win_just_after_midnight_crowns_the_deals_own_date(at):
    at("2026-05-01 23:58Z")
    visitor = Visitor().open("/daily/").play(CLEAR_PILES)
    at("2026-05-02 00:01Z")
    visitor.play("finish")
    assert (crowned(), streak(visitor)) == ([("2026-05-01", True)], (1, 1))


@pytest.mark.parametrize(("moment", "on_time"), [("05-02 23:59", True), ("05-03 00:00", False)])
def test_a_win_is_on_time_until_the_following_day_ends(at, moment, on_time):
    at("2026-05-01 10:00Z")
    visitor = Visitor().open("/daily/").play(CLEAR_PILES)
    at(f"2026-{moment}Z")
    visitor.play("finish")
    assert crowned() == [("2026-05-01", on_time)]


def test_a_late_win_earns_a_plainer_crown_and_mends_no_streak(at):
    visitor = Visitor()
    for day in ("01", "03"):
        at(f"2026-05-{day} 10:00Z")
        win(visitor)
    assert "This win is late" in win(visitor, "/daily/2026-05-02/")
    assert streak(visitor) == (1, 1)
    assert "2 May: Won late" in visitor.client.get("/daily/calendar/").text


@pytest.mark.parametrize(
    ("zone", "moments"),
    [
        ("America/New_York", ["2026-03-08 04:59Z", "2026-03-08 05:00Z", "2026-03-09 04:00Z"]),
        ("Europe/London", ["2026-10-24 22:59Z", "2026-10-25 23:59Z", "2026-10-26 00:00Z"]),
        ("America/Santiago", ["2026-09-06 03:59Z", "2026-09-06 04:00Z", "2026-09-07 03:00Z"]),
        ("Pacific/Kiritimati", ["2026-05-01 09:59Z", "2026-05-01 10:00Z", "2026-05-02 10:00Z"]),
        ("Etc/GMT%2B12", ["2026-05-01 11:59Z", "2026-05-01 12:00Z", "2026-05-03 11:59Z"]),
        ("UTC", ["2028-02-28 12:00Z", "2028-02-29 12:00Z", "2028-03-01 12:00Z"]),
    ],
)
def test_one_deal_a_date_across_clock_changes_far_zones_and_a_leap_day(at, zone, moments):
    visitor = Visitor(zone)
    for moment in moments:
        at(moment)
        win(visitor)
    assert streak(visitor) == (3, 3)


def test_the_wait_for_midnight_allows_for_a_short_day(at):
    at("2026-03-08 05:00Z")
    assert f'data-seconds="{23 * 3600}"' in Visitor("America/New_York").open("/daily/").reply.text


def test_a_date_that_has_not_begun_for_the_player_is_a_404(at):
    at("2026-05-01 11:00Z")
    zones = ("Pacific/Kiritimati", "UTC", "Etc/GMT%2B12", "Nowhere/../x")
    statuses = [
        [Visitor(zone).client.get(f"/daily/2026-05-0{day}/").status_code for day in (1, 2)]
        for zone in zones
    ]
    assert statuses == [[200, 200], [200, 404], [404, 404], [200, 404]]
    for url in ("2026-02-30", "calendar/2026-06", "calendar/2026-13", "0001-01-01"):
        assert Visitor().client.get(f"/daily/{url}/").status_code == 404


def test_a_change_of_time_zone_keeps_the_streak_and_gives_no_second_crown(at):
    visitor = Visitor("Pacific/Kiritimati")
    for moment in ("2026-04-30 11:00Z", "2026-05-01 11:00Z"):
        at(moment)
        win(visitor)
    visitor.choose(time_zone="Etc/GMT+12")
    assert streak(visitor) == (2, 2)
    assert Streak.objects.get().lapses_at.isoformat() == "2026-05-04T12:00:00+00:00"
    at("2026-05-02 13:00Z")
    assert visitor.open("/daily/").table["status"] == "won"
    at("2026-05-03 13:00Z")
    win(visitor)
    assert streak(visitor) == (3, 3)


def test_new_deal_and_restart_leave_the_daily_as_one_game(at):
    at("2026-05-01 10:00Z")
    visitor = Visitor().open("/daily/").play("draw restart draw").new_deal()
    assert visitor.open("/daily/").table["seq"] == "3"
    assert str(Tally.objects.get()) == "0 of 1"


@pytest.mark.parametrize(
    ("account", "guest", "won", "seq"),
    [
        (EASY_WIN, "draw", 1, "29"),
        ("draw", EASY_WIN, 1, "29"),
        (EASY_WIN, f"draw {EASY_WIN}", 1, "29"),
        ("draw", "draw draw", 0, "2"),
    ],
    ids=["account won", "guest won", "both won", "neither won"],
)
def test_a_daily_played_by_guest_and_account_counts_once(at, account, guest, won, seq):
    at("2026-04-30 10:00Z")
    visitor = Visitor()
    win(visitor)
    at("2026-05-01 10:00Z")
    Visitor().sign_up("Robin").open("/daily/").play(account)
    visitor.open("/daily/").play(guest).sign_in("Robin")
    assert visitor.open("/daily/").table["seq"] == seq
    assert str(Tally.objects.get()) == f"{1 + won} of 2"
    assert DailyDeal.objects.values_list("won", "dealt").get(date="2026-05-01") == (won, 1)
    assert streak(visitor)[0] == Streak.objects.get().length == 1 + won
    assert list(audit.faults(mend=False)) == []


@pytest.mark.parametrize(
    ("before", "after"), [("draw", EASY_WIN), (EASY_WIN, "")], ids=["open", "won"]
)
def test_a_merge_keeps_a_start_that_was_made_on_the_day(at, before, after):
    at("2026-05-01 23:50Z")
    Visitor().sign_up("Robin").open("/daily/").play("draw")
    at("2026-05-02 08:00Z")
    visitor = Visitor().open("/daily/2026-05-01/").play(before).sign_in("Robin")
    if after:
        visitor.play(after)
    assert (crowned(), Streak.objects.get().length) == ([("2026-05-01", True)], 1)


def test_the_daily_says_what_can_still_be_on_time(at):
    at("2026-05-01 23:50Z")
    visitor = Visitor().open("/daily/").play("draw")
    at("2026-05-02 08:00Z")
    assert "counts for your streak if you win it today" in visitor.read("/daily/")
    assert "This day is over" not in visitor.read("/daily/2026-05-01/")
    assert "This day is over" in Visitor().read("/daily/2026-05-01/")
    at("2026-05-03 08:00Z")
    assert "This day is over" in visitor.read("/daily/2026-05-01/")


def test_a_begun_daily_stays_open_after_a_flight_west(at):
    at("2026-04-30 13:00Z")
    visitor = Visitor("Pacific/Auckland").open("/daily/").play("draw")
    visitor.choose(time_zone="America/Los_Angeles")
    assert "This win is late" not in win(visitor, "/daily/2026-05-01/")
    assert "1 May: Won on time" in visitor.client.get("/daily/calendar/2026-05/").text


def test_the_calendar_marks_each_day_and_a_full_month(at):
    at("2026-02-27 10:00Z")
    visitor = Visitor()
    for day in range(1, 21):
        store_daily(date(2026, 2, day))
    at("2026-02-24 10:00Z")
    visitor.open().play("draw")
    at("2026-02-27 10:00Z")
    visitor.open("/daily/2026-02-26/").play("draw")
    page = visitor.client.get("/daily/calendar/").text
    for words in ("25 February: Not played", "26 February: Started", "27 February: Not played"):
        assert words in page
    assert "/daily/2026-02-28/" not in page
    at("2026-03-01 10:00Z")
    for day in range(1, 29):
        assert "You won every deal" not in visitor.read("/daily/calendar/2026-02/")
        win(visitor, f"/daily/2026-02-{day:02}/")
    assert "You won every deal" in visitor.read("/daily/calendar/2026-02/")


def test_a_live_daily_cannot_be_practised_until_it_is_won_or_over_everywhere(time_machine):
    store_daily(date(2026, 5, 1))

    def opens(visitor):
        return visitor.client.get("/practice/", {"deal": EASY, "draw": 3}).status_code == 200

    time_machine.move_to("2026-05-01 10:00Z")
    winner = Visitor()
    win(winner)
    assert "/deal/" not in winner.client.get(f"{winner.url}review/").text
    again = winner.post("retry", step=0)["Location"]
    assert "/deal/" not in copy(winner).open(again).play(EASY_WIN).reply.text
    time_machine.move_to("2026-05-02 11:59Z")
    assert (opens(winner), opens(Visitor())) == (True, False)
    time_machine.move_to("2026-05-02 12:00Z")
    assert opens(Visitor())
    assert "/deal/" in winner.client.get(f"{winner.url}review/").text


def test_daily_is_marked_while_todays_is_unplayed(guest, at):
    def is_marked():
        pages = {'class="waits"' in guest.client.get(url).text for url in ("/", "/board/")}
        assert len(pages) == 1
        return pages.pop()

    at("2026-05-01 10:00Z")
    assert is_marked()
    guest.open("/daily/").play("draw")
    assert not is_marked()
    at("2026-05-02 00:00Z")
    assert is_marked()
