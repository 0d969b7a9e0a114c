"""The real pack's tally, and its forms sent twice or from pages that are out of date."""

import re
from importlib import import_module

import pytest
from django.apps import apps

from games.models import PackMatch
from tests.support.visitor import Visitor, text_of


def forms(visitor, **query):
    """The hidden fields of the main form, then of each entry."""
    page = visitor.client.get("/real-pack/", query).text
    hidden = r'type="hidden" name="(\w+)" value="([^"]*)"'
    return [dict(re.findall(hidden, form)) for form in page.split("<form")[1:]]


def press(visitor, form, step):
    return text_of(visitor.client.post("/real-pack/", form | {"step": step}, follow=True))


def play(visitor, *results):
    for result in results:
        press(visitor, forms(visitor)[0], "start")
        press(visitor, forms(visitor)[0], result)


def results():
    return list(PackMatch.objects.order_by("pk").values_list("came_out", flat=True))


def test_every_step_sent_twice_is_one_step_and_no_fault(guest):
    play(guest, "lost")
    for form, step, after in (
        (0, "start", [False, None]),
        (0, "won", [False, True]),
        (1, "lost", [False, False]),
        (1, "remove", [False]),
    ):
        fields = forms(guest)[form]
        press(guest, fields, step)
        assert "nothing was changed" not in press(guest, fields, step)
        assert results() == after


def test_a_page_that_is_out_of_date_neither_deals_nor_wins(guest):
    before = forms(guest)[0]
    press(guest, before, "start")
    during = forms(guest)[0]
    press(guest, during, "lost")
    for form, step in ((before, "start"), (during, "won"), (during, "remove")):
        assert "nothing was changed" in press(guest, form, step)
    assert results() == [False]


def test_any_entry_on_any_page_can_be_corrected_or_removed(guest):
    play(guest, *["lost"] * 12)
    assert len(forms(guest)) == 1 + 10
    _, second, first = forms(guest, page=2)
    assert "1 of 12" in press(guest, first, "won")
    assert "1 of 11" in press(guest, second, "remove")
    assert results() == [True] + [False] * 10
    assert "Won Game 1 " in guest.read("/real-pack/", page=99)


def test_another_players_entry_is_left_alone(guest):
    play(guest, "won")
    for step in ("lost", "remove"):
        press(Visitor(), forms(guest)[1], step)
    assert results() == [True]


def test_a_match_that_is_on_stays_in_front_after_signing_in(member, guest):
    press(member, forms(member)[0], "start")
    play(guest, "lost")
    press(guest.sign_in("Robin"), forms(guest)[0], "won")
    assert results() == [True, False]


@pytest.mark.parametrize("match", ["", "x", "-1", "9" * 30, "²"])
def test_an_unreadable_match_changes_nothing(guest, match):
    play(guest, "lost")
    assert "nothing was changed" in press(guest, {"match": match, "was": "lost"}, "won")
    assert results() == [False]


def test_real_pack_keeps_its_own_tally(member):
    def step(name):
        match = PackMatch.objects.order_by("pk").last()
        named = {"match": match.pk, "was": match.state} if match else {}
        member.client.post("/real-pack/", {"step": name} | named)
        return member.read("/real-pack/")

    assert "0 of 1" in step("start")
    assert "0 of 1" in step("start")
    assert "1 of 1" in step("won")
    for name in ("start", "won", "start"):
        step(name)
    assert "2 of 3" in step("lost")
    assert "3 of 3" in step("won")
    assert "2 of 2" in step("remove")
    assert "2 of 2" in member.read("/me/")
    assert "2 of 2" not in member.read("/board/")


def test_signing_in_leaves_one_match_in_play_and_counts_both(member, guest):
    for visitor in (member, guest):
        press(visitor, forms(visitor)[0], "start")
    page = guest.sign_in("Robin").read("/real-pack/")
    assert "earlier game with real cards now counts as lost" in page
    assert (page.count("Playing"), "0 of 2" in page, results()) == (1, True, [False, None])


def test_of_stored_matches_in_play_only_the_latest_stays(guest, member):
    for visitor in (guest, member):
        press(visitor, forms(visitor)[0], "start")
    PackMatch.objects.create(player=PackMatch.objects.first().player)
    import_module("games.migrations.0016_one_match_in_play").end_earlier_matches(apps, None)
    assert results() == [False, None, None]


def test_a_removal_can_be_undone_once(guest):
    play(guest, "won", "lost")
    before = list(PackMatch.objects.order_by("pk").values())
    reply = guest.client.post("/real-pack/", forms(guest)[2] | {"step": "remove"}, follow=True)
    assert "0 of 1" in text_of(reply)
    undo = forms(guest, **reply.wsgi_request.GET.dict())[1]
    for _ in range(2):
        assert "1 of 2" in press(guest, undo, "undo")
    assert list(PackMatch.objects.order_by("pk").values()) == before
    assert "can no longer be put back" in press(guest, {"undo": undo["undo"] + "x"}, "undo")


def test_an_undo_puts_no_second_match_in_play(guest):
    press(guest, forms(guest)[0], "start")
    press(guest, entry := forms(guest)[1], "remove")
    press(guest, forms(guest)[0], "start")
    assert "can no longer be put back" in press(guest, entry, "undo")
    assert results() == [None]
