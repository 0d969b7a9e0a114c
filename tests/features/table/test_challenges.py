"""A win's link, and the friend who answers it."""

import re
from datetime import date, timedelta

import pytest

from accounts.models import Player, User
from games.engine.cards import to_letters
from games.models import Game, Tally
from tests.support.deals import CLEAR_PILES, EASY_WIN, easy_deal
from tests.support.visitor import PASSWORD, Visitor, store_daily, text_of


def link_of(visitor):
    return re.search(r'data-share="http://testserver([^"]+)"', visitor.reply.text)[1]


@pytest.fixture
def win_in(time_machine):
    time_machine.move_to("2026-05-01 10:00Z", tick=False)

    def win(visitor, seconds, first=""):
        visitor.play(first + CLEAR_PILES)
        time_machine.shift(timedelta(seconds=seconds))
        return visitor.play("finish")

    return win


@pytest.fixture
def link(win_in, member):
    return link_of(win_in(member.practise(), 100))


def test_a_friend_plays_the_same_cards_and_sees_both_results(link, win_in):
    friend = Visitor().open(link)
    dare = "Robin won these cards. Can you beat 1:40 and 28 moves?"
    assert dare in text_of(friend.reply)
    assert Player.objects.count() == 1
    both = "0:30 faster . You Robin Time 1:10 1:40 Moves 28 28"
    assert both in text_of(win_in(friend, 70, "draw undo ").reply)
    assert "No help No Yes" in text_of(friend.reply)
    assert both in text_of(friend.open(link).reply)
    assert not Tally.objects.exists()
    assert friend.download()["games"][0]["to_beat"]["seconds"] == 100


@pytest.mark.parametrize(
    "leave",
    [
        lambda member: member.choose(listed="false"),
        lambda member: member.client.post("/me/delete/", {"password": PASSWORD}),
        lambda _: User.objects.update(is_active=False),
        lambda _: User.objects.update(name_hidden=True),
    ],
    ids=["opted out", "deleted", "shut out", "hidden"],
)
def test_the_name_goes_when_its_owner_leaves_the_board(link, member, win_in, leave):
    friend = win_in(Visitor().open(link), 70)
    leave(member)
    for visitor in (friend, Visitor()):
        page = visitor.open(link).reply.text
        assert "Robin" not in page
        assert "1:40" in page


def test_a_guests_link_has_no_name_until_they_sign_up(guest, win_in):
    link = link_of(win_in(guest.practise(), 100))
    assert "Your friend won these cards" in text_of(Visitor().open(link).reply)
    guest.sign_up("O'Neil")
    assert "O'Neil won these cards" in text_of(Visitor().open(link).reply)
    assert "You won these cards" in text_of(guest.open(link).reply)


def test_a_changed_or_cut_link_says_so(link, guest):
    stem = len("/challenge/")
    places = range(stem, len(link), 7)
    changed = [link[:at] + ("B" if link[at] == "A" else "A") + link[at + 1 :] for at in places]
    for bad in (*changed, *(link[:at] for at in places), link[:-1], f"{link}é", f"{link}%00"):
        reply = guest.client.get(bad)
        assert reply.status_code == 400
        assert "That link is damaged" in reply.text


def test_a_replay_or_an_impossible_time_is_not_passed_off(link, member):
    assert link_of(member.practise().play(EASY_WIN)).startswith("/deal/1/")
    page = text_of(Visitor().open(link_of(Visitor().practise().play(EASY_WIN))).reply)
    assert "Your friend won these cards. Can you beat 28 moves?" in page
    assert "To beat" not in page


def test_a_name_stays_text(link):
    User.objects.update(username="<i>x</i>")
    assert "&lt;i&gt;x&lt;/i&gt; won these cards" in Visitor().open(link).reply.text


def test_no_link_gives_away_a_live_daily(link, member):
    store_daily(date(2026, 5, 1))
    assert Visitor().client.get(link).url == "/daily/"
    member.open("/daily/").play(EASY_WIN).practise().play(EASY_WIN)
    assert link_of(member) == "/daily/2026-05-01/"
    assert to_letters(easy_deal()) not in member.reply.text


def test_an_open_game_has_no_link(guest):
    page = guest.open().play("draw").open().reply.text
    assert "/challenge/" not in page
    assert to_letters(Game.objects.get().deal.deck) not in page


def test_a_challenge_goes_on_after_asking_whether_it_can_be_won(link, win_in):
    friend = Visitor().open(link)
    action = re.search(r'id="solve" method="post" action="([^"]+)"', friend.reply.text)[1]
    answer = friend.client.post(action, follow=True).text
    friend.open(re.search(r'href="([^"]+)">Play this deal', answer)[1])
    assert "You Robin Time 1:10 1:40" in text_of(win_in(friend, 70).reply)
    assert "No help No Yes" in text_of(friend.reply)


def test_a_friends_reply_shows_both_results(link, win_in, member):
    reply = link_of(win_in(Visitor().sign_up("Wren").open(link), 70))
    assert "0:30 slower . You Wren Time 1:40 1:10" in member.read(reply)
    assert member.open(f"{reply}?again").table["status"] == "open"
    assert member.play("draw").open(reply).table["seq"] == "1"


@pytest.mark.parametrize("end", [")", ").", ",", "%22", "%E2%80%9D"])
def test_a_link_opens_with_its_sentences_punctuation_on_it(link, end):
    deal = f"/deal/1/{to_letters(Game.objects.get().deal.deck)}"
    for path in (link, f"{deal}/", deal, "/daily/"):
        assert Visitor().open(path + end).table["status"] == "open"
    assert Visitor().client.get(f"/%2Fexample.org/{end}").status_code == 404
