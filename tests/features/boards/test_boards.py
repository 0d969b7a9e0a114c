"""The public board and the player's own page."""

import html
import re
from datetime import date, timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from accounts.models import Player, User
from games.features.boards import rankings, tallies
from games.features.review import reviews
from games.models import Deal, Game, Tally
from tests.support.deals import CLEAR_PILES, EASY_WIN, reference
from tests.support.visitor import Visitor, store_daily, text_of, winning_words


def rival(name, won, dealt, **fields):
    user = User.objects.create(username=name, email=f"{name}@example.org")
    player = Player.objects.create(user=user, **fields)
    Tally.objects.create(player=player, kind="winnable", draw=1, won=won, dealt=dealt)
    Tally.objects.update(rank=tallies.WilsonRank(F("won"), F("dealt")))


def test_a_long_good_record_tops_one_lucky_win(member):
    rival("Steady", 80, 100)
    rival("Unlucky", 0, 9)
    page = member.open().win().read("/board/")
    assert "1 Steady 80 of 100 80% 2 Robin You 1 of 1 100%" in page
    ranks = Tally.objects.order_by("-rank").values_list("rank", flat=True)
    assert list(ranks) == pytest.approx([0.7112, 0.2065, 0], abs=1e-4)


def test_guests_opted_out_players_and_emails_are_not_shown(member, guest):
    rival("Shy", 5, 5, listed=False)
    guest.open().win()
    member.open().win()
    page = Visitor().client.get("/board/").text
    assert "Robin" in page
    assert not any(word in page for word in ("Shy", "Guest", "@"))
    assert "Robin You 1 of 1" in member.choose(listed="false").read("/board/")
    assert "Robin" not in Visitor().read("/board/")


def test_a_name_is_shown_as_text_or_hidden(guest):
    rival("<i>x</i>", 1, 1)
    assert "&lt;i&gt;x&lt;/i&gt;" in guest.client.get("/board/").text
    User.objects.update(name_hidden=True)
    assert f"Player #{User.objects.get().pk} 1 of 1" in guest.read("/board/")


def test_the_board_is_paged_with_the_own_line_always_there(member, monkeypatch):
    for number in range(45):
        rival(f"Rival{number}", 90 - number, 100)
    member.open().win()
    pages = [member.read("/board/", page=page) for page in (1, 2, 3, 4, "x")]
    assert [page.count("Rival") for page in pages] == [20, 20, 5, 0, 20]
    assert all(page.count("46 Robin You 1 of 1") == 1 for page in pages)
    assert "21 Rival20" in pages[1]
    monkeypatch.setattr(rankings, "PLACES_COUNTED", 30)
    assert "30+ Robin" in member.read("/board/")


def test_places_are_not_counted_again_for_a_player_far_down(member, monkeypatch, time_machine):
    time_machine.move_to("2026-05-01 12:00:10Z", tick=False)
    monkeypatch.setattr(rankings, "PLACES_COUNTED", 22)
    monkeypatch.setattr(rankings, "_MARGIN", 2)
    for number in range(25):
        rival(f"Rival{number}", 90 - number, 100)
    member.open().win()
    assert "22+ Robin You" in member.read("/board/")
    with CaptureQueriesContext(connection) as sent:
        assert "22+ Robin You" in member.read("/board/")
    assert not any("LIMIT 24" in query["sql"] for query in sent)

    mine = Tally.objects.filter(player__user__username="Robin")
    mine.update(rank=Tally.objects.get(won=70).rank)
    assert "21 Rival20 70 of 100 70% 21 Robin You" in member.read("/board/", page=2)
    assert "21 Robin You" in member.read("/board/")
    mine.update(rank=0)
    Player.objects.filter(tally__won__gt=85).update(listed=False)
    time_machine.shift(50)
    assert "21 Robin You" in member.read("/board/")


def test_daily_wins_without_hints_come_first_and_streaks_lapse(guest, time_machine):
    time_machine.move_to("2026-05-01 10:00Z", tick=False)
    store_daily(date(2026, 5, 1))
    for name, seconds, hinted in (("Hinted", 5, True), ("Slow", 90, False), ("Quick", 61, False)):
        visitor = Visitor().sign_up(name).open("/daily/").play(CLEAR_PILES)
        if hinted:
            visitor.post("hint")
        time_machine.shift(timedelta(seconds=seconds))
        visitor.play("finish")
    assert "1 Quick None 1:01 2 Slow None 1:30 3 Hinted Hints 0:05" in guest.read("/board/")
    time_machine.move_to("2026-05-02 23:59Z")
    assert "Days 1 Hinted 1 1 Slow 1 1 Quick 1" in guest.read("/board/", streaks=1)
    time_machine.move_to("2026-05-03 00:00Z")
    assert "Nobody has a streak now" in guest.read("/board/", streaks=1)


@pytest.mark.drill
@pytest.mark.parametrize("url", ["/board/", "/daily/calendar/", "/me/"])
def test_pages_use_a_fixed_number_of_queries(member, time_machine, url):
    def count_after(days):
        for day in days:
            time_machine.move_to(f"2026-05-{day:02} 10:00Z")
            store_daily(date(2026, 5, day))
            for visitor in (member, Visitor().sign_up(f"Rival{day}")):
                visitor.open("/daily/").play(EASY_WIN).open().new_deal()
        with CaptureQueriesContext(connection) as queries:
            member.read(url)
        return len(queries)

    time_machine.move_to("2026-05-01 10:00Z")
    assert count_after([1]) == count_after(range(2, 8)) <= 17


def test_the_own_page_gives_bests_runs_and_recent_games(guest, time_machine):
    time_machine.move_to("2026-05-01 10:00Z", tick=False)
    guest.open()
    for seconds in (100, 70, None, 110):
        guest.play("draw undo")
        if seconds:
            time_machine.shift(timedelta(seconds=seconds))
            guest.win()
        guest.new_deal()
    best = max(game.score for game in Game.objects.all())
    page = guest.read("/me/")
    assert f"Won 3 of 4 Best time 1:10 Best score {best:,} Wins in a row now 1" in page
    assert "Most wins in a row 2" in page
    assert page.count("Review") == 4


def test_won_of_winnable_is_worked_out_later_and_never_for_an_open_game(guest):
    deals = {row.answer: row.deal for row in reversed(reference("verdicts-draw1")[:40])}
    guest.choose(kind="random").open()
    for answer in ("winnable", "unwinnable", "winnable"):
        game = guest.play("draw undo").game
        guest.new_deal()
        Deal.objects.filter(pk=game.deal_id).update(cards=deals[answer])
    guest.play("draw")
    assert "could be won 0 Not checked yet 3 Not finished 1" in guest.read("/me/")
    assert (reviews.judge_lost_deals(), reviews.judge_lost_deals()) == (3, 0)
    assert "could be won 2 Not finished 1" in guest.read("/me/")


def test_a_shut_out_account_leaves_every_board(veteran):
    def boards():
        return Visitor().read("/board/", show="daily-1") + Visitor().read("/board/", streaks=1)

    assert boards().count("Robin") == 3
    User.objects.update(is_active=False)
    assert "Robin" not in boards()


@pytest.mark.parametrize(("won", "percent"), [(0, 0), (1, 1), (125, 50), (249, 99), (250, 100)])
def test_a_rate_is_rounded_to_neither_end(won, percent):
    assert Tally(won=won, dealt=250).percent == percent


def places(visitor, **query):
    return re.findall(r"(\S+) (?:Rival|Robin)\w* (?:You )?\d+ of", visitor.read("/board/", **query))


def test_equal_records_share_a_place_across_pages_and_on_the_own_line(member):
    for number, won in enumerate([9] * 2 + [8] * 20):
        rival(f"Rival{number}", won, 10)
    for number in range(22, 42):
        rival(f"Rival{number}", 1, 1)
    member.open().win()
    assert places(member) == ["1"] * 2 + ["3"] * 18 + ["23"]
    assert places(member, page=2) == ["3"] * 2 + ["23"] * 19
    assert places(member, page=3) == ["23"] * 3


def test_a_record_with_no_win_has_no_place(member):
    rival("Rival", 0, 40)
    member.open().play("draw")
    assert "Nobody on the leaderboard has won here yet" in Visitor().read("/board/")
    assert places(member) == ["\u2013"]
    assert "You need a win to have a place" in member.read("/board/")
    assert places(member.win()) == ["1"]


def follow(visitor, page, link_id):
    """The page that a link leads to, or None if there is no such link."""
    link = re.search(rf'id="{link_id}"[^>]* href="([^"]+)"', page.text)
    return link and visitor.client.get(page.request["PATH_INFO"] + html.unescape(link[1]))


def test_every_month_since_the_first_clean_win_can_be_reached(clock, member):
    member.open().play(winning_words(member.open().play("draw").game))
    clock.move_to("2026-07-31 10:00Z")
    july = member.client.get("/board/clean/")
    june = follow(member, july, "earlier-month")
    may = follow(member, june, "earlier-month")
    assert "May 2026" in text_of(may)
    assert ["1 Robin You 1 of 1" in text_of(page) for page in (june, may)] == [False, True]
    assert (follow(member, may, "earlier-month"), follow(member, july, "later-month")) == (
        None,
        None,
    )
    assert "Clean wins, June 2026" in text_of(follow(member, may, "later-month"))
    for month in ("0001-01", "9999-12"):
        assert "Clean wins" in member.read("/board/clean/", month=month)


def test_a_daily_won_after_its_midnight_links_to_its_own_board(at, warm_solver):
    at("2026-05-01 23:59Z")
    robin, wren = (
        Visitor().sign_up(name).open("/daily/").play(CLEAR_PILES) for name in ("Robin", "Wren")
    )
    at("2026-05-02 00:00:30Z")
    wren.play("finish")
    link = re.search(r'href="([^"#]+)#winners">Leaderboard', robin.play("finish").reply.text)[1]
    Visitor().sign_up("Kim").open("/daily/2026-05-01/").play(EASY_WIN)
    board = robin.client.get(link)
    assert "Daily deal, 1 May 2026" in text_of(board)
    assert "1 Robin You None 1:30 1 Wren None 1:30 \u2013 Kim Won late" in text_of(board)
    today = follow(robin, board, "later-day")
    assert "Today\u2019s deal" in text_of(today)
    assert follow(robin, today, "later-day") is None
    assert follow(robin, robin.client.get("/board/?day=2026-04-25"), "earlier-day") is None
    for day in ("2026-05-03", "0001-01-01", "9999-12-31", "x"):
        assert "Today\u2019s deal" in robin.read("/board/", day=day)
