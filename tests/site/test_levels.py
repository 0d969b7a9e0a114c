"""Grades, clean wins, and every way up the Clean board."""

import json
from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from accounts.models import Player
from games.engine.actions import read_logged
from games.models import CleanTally, DailyResult, Game, Tally
from games.models.game import is_by_hand
from games.reports.wins import picture
from games.services import audit, chores, offers
from games.solver.grading import has_grade
from tests.support.deals import CLEAR_PILES, EASY_WIN, easy_deal
from tests.support.visitor import PASSWORD, Visitor, text_of


@pytest.fixture
def easy(monkeypatch):
    monkeypatch.setattr("games.services.offers._shuffle", lambda *_: easy_deal())


def clean_board(visitor, **query):
    return visitor.read("/board/clean/", **query).partition("s daily,")[0]


def all_time():
    rows = CleanTally.objects.filter(month=0, player__user__isnull=False)
    return {row.grade: str(row) for row in rows}


def faults(mend=False):
    return [fault.text for fault in audit.faults(mend=mend)]


def test_a_newcomer_gets_easy_and_looking_writes_nothing(guest):
    assert "<b>Easy</b> Draw 1" in guest.open().reply.text
    assert not Player.objects.exists()
    game = guest.play("draw").game
    assert game.grade == "easy"
    assert has_grade(game.start, "easy")


def test_each_grade_keeps_its_own_game_waiting(guest):
    first = guest.open().play("draw").url
    hard = guest.choose(grade="hard").open().play("draw").game
    assert hard.grade == "hard"
    assert has_grade(hard.start, "hard")
    assert guest.choose(grade="easy").open().url == first
    assert guest.choose(kind="random").open().play("draw").game.grade == "any"


def test_until_the_solver_is_ready_a_deal_of_no_grade_stands_in(guest, monkeypatch):
    with monkeypatch.context() as cold:
        cold.setattr(offers, "ready", lambda: False)
        shown = guest.open().url
    assert "<b>Winnable</b> Draw 1" in guest.open().reply.text
    assert guest.url == shown
    assert guest.play("draw").open().game.grade == "any"
    assert guest.new_deal().play("draw").game.grade == "easy"


def test_signing_in_keeps_the_game_on_screen_and_the_accounts_grade(member, guest):
    member.choose(grade="hard")
    playing = guest.open().play("draw").url
    assert guest.sign_in("Robin").open().url == playing
    assert guest.new_deal().play("draw").game.grade == "hard"


def test_a_few_wins_bring_an_invitation_which_soon_stops(guest, easy):
    invited = []
    for _ in range(6):
        invited.append("Try Medium" in guest.open().play(EASY_WIN).reply.text)
    assert invited == [False, False, True, True, True, False]
    assert guest.client.post("/grade/", {"grade": "silly"}).status_code == 400
    assert guest.client.post("/grade/", {"grade": "medium"}).url == "/"
    assert Player.objects.get().preferences.grade == "medium"


@pytest.mark.parametrize(
    "help_", ["draw undo", "draw restart", "draw undo redo undo", {}, {"pay": "shown"}], ids=str
)
def test_any_help_makes_a_win_unclean(member, easy, help_):
    assert member.open().table["clean"] == "1"
    member.play(help_) if isinstance(help_, str) else member.post("hint", **help_)
    assert member.table["clean"] == "0"
    assert "Clean win" not in member.play(EASY_WIN).reply.text
    assert "Clean win" in member.open().play(EASY_WIN).reply.text
    assert member.table["moves"] == "28"
    assert "1 Robin you 1 of 2 50%" in clean_board(member)


def test_easy_wins_lift_nobody_on_another_board(member, easy):
    member.open().play(EASY_WIN)
    assert "1 Robin 1 of 1" in clean_board(Visitor(), grade="easy", draw=1)
    for other in ({"grade": "hard"}, {"grade": "any"}, {"draw": 3}):
        assert "Robin" not in clean_board(Visitor(), **other)
    member.practise().play(EASY_WIN).choose(kind="random").open().play(EASY_WIN)
    assert all_time() == {"easy": "1 of 1"}


def test_a_deal_counts_in_the_month_in_which_it_began(member, easy, at):
    at("2026-05-31 23:59Z")
    member.open().play(CLEAR_PILES)
    at("2026-06-01 00:01Z")
    member.play("finish").new_deal().new_deal()
    assert "Easy 0 of 1" in clean_board(member)
    assert "Robin" not in clean_board(member)
    assert "Robin you 1 of 1" in clean_board(member, month="2026-05")
    assert "Robin you 1 of 2" in clean_board(member, month="all")
    assert "June 2026" in clean_board(member, month="2026-13", grade="x", draw="2")
    assert faults() == []


def test_the_guest_who_signs_up_brings_every_game_and_later_guests_none(guest, easy):
    guest.open().new_deal().play(EASY_WIN).sign_up("Robin")
    Visitor().open().play(EASY_WIN).sign_in("Robin")
    assert all_time() == {"easy": "1 of 2"}
    assert str(Tally.objects.get()) == "2 of 3"
    assert faults() == []


def test_a_guest_from_before_the_account_cannot_be_picked_afterwards(guest, easy):
    guest.open().play(EASY_WIN)
    Visitor().open().sign_up("Robin").open()
    guest.sign_in("Robin")
    assert all_time() == {}


@pytest.mark.parametrize("begun", [True, False], ids=["a second open game", "only looked at"])
def test_a_guests_deal_gains_nothing_when_it_is_won_after_signing_in(member, guest, easy, begun):
    member.open().play("draw")
    guest.open()
    if begun:
        guest.play(CLEAR_PILES)
    guest.sign_in("Robin").play("finish" if begun else EASY_WIN)
    assert guest.game.is_won
    assert guest.game.is_clean
    assert all_time() == {"easy": "0 of 1"}
    assert faults() == []


def test_nothing_but_playing_it_gets_rid_of_a_deal(member):
    def offered():
        return Visitor().sign_in("Robin").open().faces

    first = member.open().faces
    assert member.open().faces == offered() == first
    member.choose(grade="hard").open().new_deal().choose(grade="any").open().new_deal()
    member.choose(grade="easy", draw=3).open().new_deal().choose(draw=1)
    assert member.open().faces == first
    Visitor().open().new_deal().sign_in("Robin")
    assert offered() == first
    assert member.new_deal().faces != first
    assert str(CleanTally.objects.get(month=0, grade="easy", draw=1)) == "0 of 1"


def test_a_ticket_for_another_shuffle_or_grade_is_no_game(member):
    stem = member.open().ticket.rpartition(".")[0]
    for detail in ("easy-9999", "expert-0", "0"):
        assert member.post("moves", moves="draw", ticket=f"{stem}.{detail}").status_code == 404


def test_a_daily_that_was_tried_as_a_guest_is_not_clean(member, guest, at):
    at("2026-05-01 10:00Z")
    guest.open("/daily/").play("draw")
    member.open("/daily/").play(CLEAR_PILES)
    at("2026-05-01 10:01Z")
    assert "Clean win." in member.play("finish").client.get("/board/").text
    assert "Clean win." not in guest.sign_in("Robin").client.get("/board/").text
    assert member.open("/daily/").table["clean"] == "0"
    assert faults() == []


def test_a_daily_that_was_tried_again_afterwards_stays_clean(member, guest, at):
    at("2026-05-01 10:00Z")
    member.open("/daily/").play(EASY_WIN)
    at("2026-05-01 11:00Z")
    assert guest.open("/daily/").play("draw").sign_in("Robin").open("/daily/").table["clean"] == "1"


def test_cards_that_were_played_before_give_no_clean_win(guest):
    assert guest.practise().play(EASY_WIN).table["clean"] == "1"
    assert guest.practise().table["clean"] == guest.play(EASY_WIN).table["clean"] == "0"


def test_the_days_board_puts_clean_first_and_ranks_no_impossible_time(guest, at, time_machine):
    at("2026-05-01 10:00Z")
    for name, first, seconds in (("Bot", "", 0), ("Undo", "draw undo ", 20), ("Clean", "", 90)):
        visitor = Visitor().sign_up(name).open("/daily/").play(first + CLEAR_PILES)
        time_machine.shift(timedelta(seconds=seconds))
        visitor.play("finish")
    page = guest.read("/board/")
    assert "1 Clean None 1:30 2 Undo None 0:20 \N{EN DASH} Bot None 0:00" in page
    assert "A time that no hand could make takes no place." in page


@pytest.mark.parametrize(("won", "percent"), [(0, 0), (1, 1), (125, 50), (249, 99), (250, 100)])
def test_a_rate_is_rounded_to_neither_end(won, percent):
    assert Tally(won=won, dealt=250).percent == percent


@pytest.mark.parametrize(
    "damage",
    [
        lambda: CleanTally.objects.all().delete(),
        lambda: CleanTally.objects.update(dealt=F("dealt") + 1),
        lambda: CleanTally.objects.update(rank=1),
        lambda: CleanTally.objects.filter(month__gt=0).update(month=199901),
        lambda: DailyResult.objects.update(tier=0),
        lambda: DailyResult.objects.update(seconds=5),
        lambda: Game.objects.update(unaided=True),
        lambda: Game.objects.update(rehearsed=True),
    ],
)
def test_the_check_finds_and_mends_every_figure(member, easy, at, damage):
    def figures():
        clean = CleanTally.objects.filter(dealt__gt=0).order_by("month")
        return (
            list(clean.values_list("month", "won", "dealt", "rank")),
            list(DailyResult.objects.values_list("tier", "seconds")),
            [game.is_clean for game in Game.objects.order_by("pk")],
        )

    at("2026-05-01 10:00Z")
    member.open("/daily/").play(EASY_WIN).open().play(EASY_WIN).open().play(f"draw undo {EASY_WIN}")
    true = figures()
    damage()
    assert faults(mend=True)
    assert (faults(), figures()) == ([], true)


def test_a_win_says_how_it_compares(guest, easy, time_machine):
    def win_in(seconds):
        guest.open().play(CLEAR_PILES)
        time_machine.shift(timedelta(seconds=seconds))
        return text_of(guest.play("finish").reply)

    time_machine.move_to("2026-05-01 10:00Z", tick=False)
    assert "Easy Clean win Score" in win_in(100)
    assert "2 in a row New best Easy time" in win_in(90)
    second = guest.url
    assert "3 in a row Score" in win_in(90)
    assert "4 in a row Score" in win_in(0)
    assert "New best Easy time" in win_in(80)
    guest.choose(grade="any")
    assert "New best" not in win_in(110) + win_in(100)
    assert "Best time 1:20" in guest.read("/me/")
    guest.choose(grade="easy").new_deal().new_deal()
    assert "Clean win Score" in win_in(95)
    assert "2 in a row New best Easy time" in guest.read(second)
    assert "Moves 76" in guest.read(second)
    assert guest.read(f"{second}par/") == "par 76"
    assert guest.client.get(f"{guest.open().play('draw').url}par/").status_code == 404
    assert Visitor().client.get(f"{second}par/").status_code == 404


def test_a_daily_win_is_placed_among_everyone_and_shared_as_a_picture(at, time_machine):
    at("2026-05-01 10:00Z")
    for first, seconds in (("", 0), ("", 30), ("", 110), ("draw undo ", 70)):
        visitor = Visitor().open("/daily/").play(first + CLEAR_PILES)
        time_machine.shift(timedelta(seconds=seconds))
        visitor.play("finish")
    assert "Quicker than 1 of 2 other winners." in text_of(visitor.reply)
    assert '<rect x="10.5" width="9" height="100" class="own"/>' in visitor.reply.text
    assert f"\n🟨{'🟩' * 9} 🔥" in visitor.reply.text


def test_trophies_come_at_ten_twenty_and_all_of_a_months_crowns(guest, at):
    prizes = {}
    for day in range(1, 29):
        at(f"2026-02-{day:02} 10:00Z")
        if "trophy" in (page := text_of(guest.open("/daily/").play(EASY_WIN).reply)):
            prizes[day] = page.partition(" trophy")[0].split()[-1]
    assert prizes == {10: "bronze", 20: "silver", 28: "gold"}
    at("2026-03-01 10:00Z")
    page = guest.read("/daily/calendar/")
    assert "Bronze 0 of 10" in page
    assert "Your shelf Feb 2026 Gold" in page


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


def test_a_kept_guest_cookie_is_never_shown_the_accounts_deal(guest, settings, time_machine):
    copy = Visitor()
    copy.client.cookies["guest"] = guest.open().client.cookies["guest"].value
    offered = guest.sign_up("Robin").open().faces
    time_machine.move_to(timezone.now() + timedelta(settings.GUEST_DAYS + 1))
    chores.sweep()
    assert copy.open().faces != offered


def test_the_figures_are_exported_and_go_with_the_account(member, easy):
    data = json.loads(b"".join(member.open().play(EASY_WIN).client.get("/me/download/")))
    assert data["clean_tallies"][0] == {
        "month": 0,
        "draw": 1,
        "grade": "easy",
        "won": 1,
        "dealt": 1,
    }
    assert (data["games"][0]["grade"], data["games"][0]["clean"]) == ("easy", True)
    member.client.post("/me/delete/", {"password": PASSWORD})
    assert not CleanTally.objects.exists()


def test_a_stand_in_leaves_other_games_waiting_and_goes_with_a_change_of_grade(guest, monkeypatch):
    waiting = guest.choose(grade="any").open().play("draw").url
    with monkeypatch.context() as cold:
        cold.setattr(offers, "ready", lambda: False)
        assert guest.choose(grade="hard").open().url != waiting
    guest.choose(grade="easy").open().choose(grade="hard")
    assert "<b>Hard</b>" in guest.open().reply.text


def test_a_change_of_grade_straight_after_signing_up_takes_effect(guest):
    guest.open().play("draw").sign_up("Robin").choose(grade="hard")
    assert "<b>Hard</b>" in guest.open().reply.text


@pytest.mark.parametrize(
    ("moves", "seconds", "possible"),
    [(30, 5, True), (30, 4, False), (80, 21, False), (80, 22, True)],
)
def test_what_a_hand_can_do(moves, seconds, possible):
    assert is_by_hand(moves, 1000 * seconds) == possible


def test_an_unranked_daily_says_so_and_boasts_of_no_time(guest, at):
    at("2026-05-01 10:00Z")
    page = guest.open("/daily/").play(EASY_WIN).reply.text
    assert "so it is not ranked" in page
    assert "Got it out with no hints" in page


def test_the_picture_shows_only_hints_that_were_taken():
    words = ["AC-F", "draw", "verdict", "undo", "hint", "restart"]
    assert picture([read_logged(word) for word in words]) == "🟩⬜🟩🟨🟦🟥"


def test_a_tab_leaves_an_address_that_shows_a_friend_the_same_board(guest, at):
    at("2026-05-01 10:00Z")
    reply = guest.choose(grade="hard", draw=3).client.get("/board/clean/")
    assert reply["HX-Push-Url"] == "/board/clean/?draw=3&grade=hard&month=2026-05"
