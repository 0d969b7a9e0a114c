"""What a win tells its player, and gives them to share."""

from datetime import timedelta

from games.engine.actions import read_logged
from games.features.table.wins import share_squares
from tests.support.deals import CLEAR_PILES, EASY_WIN, WIN_BY_HAND
from tests.support.visitor import Visitor, text_of


def test_a_win_says_how_it_compares(guest, easy_deals, time_machine):
    def win_in(seconds):
        guest.open().play(CLEAR_PILES)
        time_machine.shift(timedelta(seconds=seconds))
        return text_of(guest.play("finish").reply)

    best = "Your best time in Easy · Draw 1"
    time_machine.move_to("2026-05-01 10:00Z", tick=False)
    assert "in Draw 1. Clean win: no undo, restart or hint Score" in win_in(100)
    assert f"{best} Clean win: no undo, restart or hint 2 wins in a row" in win_in(90)
    second = guest.url
    assert "Draw 1. Clean win: no undo, restart or hint 3 wins in a row" in win_in(90)
    assert "Draw 1. Clean win: no undo, restart or hint 4 wins in a row" in win_in(0)
    assert best in win_in(80)
    guest.choose(grade="any")
    assert "Your best" not in win_in(110) + win_in(100)
    assert "Best time 1:20" in guest.read("/me/")
    guest.choose(grade="easy").new_deal().new_deal()
    assert "restart or hint Score" in win_in(95)
    assert f"{best} Clean win: no undo, restart or hint 2 wins" in guest.read(second)
    assert "Moves 28" in guest.read(second)
    assert (
        guest.read(f"{second}par/")
        == "Well played! You were close to the computer\u2019s 27 moves."
    )
    assert "Moves 76" in text_of(guest.open().play(WIN_BY_HAND).reply)
    assert "76 moves" in guest.read(f"{guest.url}par/")
    assert guest.client.get(f"{guest.open().play('draw').url}par/").status_code == 404
    assert Visitor().client.get(f"{second}par/").status_code == 404


def test_a_daily_win_is_placed_among_everyone_and_shared_as_a_picture(at, time_machine):
    at("2026-05-01 10:00Z")
    for first, seconds in (("", 0), ("", 30), ("", 110), ("draw undo ", 70)):
        visitor = Visitor().open("/daily/").play(first + CLEAR_PILES)
        time_machine.shift(timedelta(seconds=seconds))
        visitor.play("finish")
    assert "You were faster than 1 of the 2 other winners." in text_of(visitor.reply)
    assert '<rect x="10.5" width="9" height="100" class="own"/>' in visitor.reply.text
    assert f"\n🟨{'🟩' * 9} 🔥" in visitor.reply.text


def test_trophies_come_at_ten_twenty_and_all_of_a_months_crowns(guest, at):
    prizes = {}
    for day in range(1, 29):
        at(f"2026-02-{day:02} 10:00Z")
        if "trophy" in (page := text_of(guest.open("/daily/").play(EASY_WIN).reply)):
            prizes[day] = page.partition("trophy:")[2].split()[0]
    assert prizes == {10: "Bronze", 20: "Silver", 28: "Gold"}
    at("2026-03-01 10:00Z")
    page = guest.read("/daily/calendar/")
    assert "Feb 2026 Gold" in page


def test_an_unranked_daily_says_so_and_boasts_of_no_time(guest, at):
    at("2026-05-01 10:00Z")
    page = guest.open("/daily/").play(EASY_WIN).reply.text
    assert "cannot have a place" in page
    assert "Won · No hints" in page


def test_the_picture_shows_only_hints_that_were_taken():
    words = ["AC-F", "draw", "verdict", "undo", "hint", "restart"]
    assert share_squares([read_logged(word) for word in words]) == "🟩⬜🟩🟨🟦🟥"
