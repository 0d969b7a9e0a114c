"""Clean wins, and every way up the Clean board."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from games.features.upkeep import audit, schedule
from games.models import CleanTally, DailyResult, Game, Tally
from games.models.game import is_by_hand
from tests.support.deals import CLEAR_PILES, EASY_WIN
from tests.support.visitor import PASSWORD, Visitor


def clean_board(visitor, **query):
    return visitor.read("/board/clean/", **query)


def all_time():
    rows = CleanTally.objects.filter(month=0, player__user__isnull=False)
    return {row.grade: str(row) for row in rows}


def faults(mend=False):
    return [fault.text for fault in audit.faults(mend=mend)]


@pytest.mark.parametrize(
    "help_", ["draw undo", "draw restart", "draw undo redo undo", {}, {"pay": "shown"}], ids=str
)
def test_any_help_makes_a_win_unclean(member, easy_deals, help_):
    assert member.open().table["clean"] == "1"
    member.play(help_) if isinstance(help_, str) else member.post("hint", **help_)
    assert member.table["clean"] == "0"
    assert "Clean win" not in member.play(EASY_WIN).reply.text
    assert "Clean win" in member.open().play(EASY_WIN).reply.text
    assert member.table["moves"] == "28"
    assert "1 Robin You 1 of 2 50%" in clean_board(member)


def test_easy_wins_lift_nobody_on_another_board(member, easy_deals):
    member.open().play(EASY_WIN)
    assert "1 Robin 1 of 1" in clean_board(Visitor(), grade="easy", draw=1)
    for other in ({"grade": "hard"}, {"grade": "any"}, {"draw": 3}):
        assert "Robin" not in clean_board(Visitor(), **other)
    member.practise().play(EASY_WIN).choose(kind="random").open().play(EASY_WIN)
    assert all_time() == {"easy": "1 of 1"}


def test_a_deal_counts_in_the_month_in_which_it_began(member, easy_deals, at):
    at("2026-05-31 23:59Z")
    member.open().play(CLEAR_PILES)
    at("2026-06-01 00:01Z")
    member.play("finish").new_deal().new_deal()
    assert "Your clean wins here: 0 of 1." in clean_board(member)
    assert "Robin" not in clean_board(member)
    assert "Robin You 1 of 1" in clean_board(member, month="2026-05")
    assert "Robin You 1 of 2" in clean_board(member, month="all")
    assert "June 2026" in clean_board(member, month="2026-13", grade="x", draw="2")
    assert faults() == []


def test_the_guest_who_signs_up_brings_every_game_and_later_guests_none(guest, easy_deals):
    guest.open().new_deal().play(EASY_WIN).sign_up("Robin")
    Visitor().open().play(EASY_WIN).sign_in("Robin")
    assert all_time() == {"easy": "1 of 2"}
    assert str(Tally.objects.get()) == "2 of 3"
    assert faults() == []


def test_a_guest_from_before_the_account_cannot_be_picked_afterwards(guest, easy_deals):
    guest.open().play(EASY_WIN)
    Visitor().open().sign_up("Robin").open()
    guest.sign_in("Robin")
    assert all_time() == {}


@pytest.mark.parametrize("begun", [True, False], ids=["a second open game", "only looked at"])
def test_a_guests_deal_gains_nothing_when_it_is_won_after_signing_in(
    member, guest, easy_deals, begun
):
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
    assert "Robin You None" in member.play("finish").read("/board/")
    assert "Robin You Undo or retry" in guest.sign_in("Robin").read("/board/")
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
    assert (
        "1 Clean None 1:30 2 Undo Undo or retry 0:20 \N{EN DASH} Bot Too fast to be ranked" in page
    )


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
def test_the_check_finds_and_mends_every_figure(member, easy_deals, at, damage):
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


def test_a_kept_guest_cookie_is_never_shown_the_accounts_deal(guest, settings, time_machine):
    copy = Visitor()
    copy.client.cookies["solitaire_guest"] = guest.open().client.cookies["solitaire_guest"].value
    offered = guest.sign_up("Robin").open().faces
    time_machine.move_to(timezone.now() + timedelta(settings.GUEST_DAYS + 1))
    schedule.sweep()
    assert copy.open().faces != offered


def test_the_figures_are_exported_and_go_with_the_account(member, easy_deals):
    data = member.open().play(EASY_WIN).download()
    assert data["clean_tallies"][0] == {
        "month": 0,
        "draw": 1,
        "grade": "easy",
        "won": 1,
        "dealt": 1,
        "rank": pytest.approx(0.2065, abs=0.0001),
    }
    assert (data["games"][0]["grade"], data["games"][0]["clean"]) == ("easy", True)
    member.client.post("/me/delete/", {"password": PASSWORD})
    assert not CleanTally.objects.exists()


@pytest.mark.parametrize(
    ("moves", "seconds", "possible"),
    [(30, 5, True), (30, 4, False), (80, 21, False), (80, 22, True)],
)
def test_what_a_hand_can_do(moves, seconds, possible):
    assert is_by_hand(moves, 1000 * seconds) == possible


def test_a_tab_leaves_an_address_that_shows_a_friend_the_same_board(guest, at):
    at("2026-05-01 10:00Z")
    reply = guest.choose(grade="hard", draw=3).client.get("/board/clean/")
    assert reply["HX-Push-Url"] == "/board/clean/?draw=3&grade=hard&month=2026-05"
