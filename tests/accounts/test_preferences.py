"""Saving settings from pages that are out of date, and which game New deal leads to."""

import html
import re

import pytest

from accounts.models import Player
from tests.support.visitor import Visitor, text_of


def filled_in(response):
    """What a browser with no JavaScript would post for the settings form."""
    form = re.search(r'id="settings".*?</form>', response.text, re.DOTALL)[0]
    inputs = re.findall(r'<input type="(\w+)" name="([^"]+)" value="([^"]*)"( checked)?', form)
    zone = re.search(r'<option value="([^"]*)" selected', form)
    fields = {
        name: html.unescape(value) for kind, name, value, on in inputs if on or kind == "hidden"
    }
    return fields | {"time_zone": zone[1] if zone else ""}


def test_a_page_that_is_out_of_date_saves_only_what_was_changed_on_it(member):
    stale = filled_in(member.client.get("/settings/"))
    Visitor().sign_in("Robin").choose(listed="false", felt="wine", time_zone="Asia/Tokyo", draw=3)
    member.choose(**stale).choose(**stale | {"sound": "true", "show_clock": "false"})
    player = Player.objects.get()
    assert not player.listed
    assert player.chosen == {
        "felt": "wine",
        "time_zone": "Asia/Tokyo",
        "draw": 3,
        "sound": True,
        "show_clock": False,
    }


def test_a_change_outlasts_a_refusal_of_the_form(member):
    fields = filled_in(member.client.get("/settings/")) | {"sound": "true", "felt": "pink"}
    refused = member.client.post("/settings/", fields)
    assert refused.status_code == 400
    member.choose(**filled_in(refused) | {"felt": "blue"})
    assert Player.objects.get().chosen == {"sound": True, "felt": "blue"}


def test_a_page_from_before_signing_out_does_not_claim_to_save(member):
    stale = filled_in(member.client.get("/settings/"))
    member.client.post("/accounts/logout/")
    reply = member.client.post("/settings/", stale | {"listed": "false"})
    assert (reply.status_code, Player.objects.get().listed) == (409, True)
    assert "no longer signed in" in text_of(reply)


def test_a_script_still_saves_one_setting_with_no_page(guest):
    reply = guest.client.post("/settings/", {"felt": "blue"}, headers={"HX-Request": "true"})
    assert (reply.status_code, Player.objects.get().chosen) == (204, {"felt": "blue"})


def shown_game(visitor):
    game = visitor.reply.context["game"]
    return game.kind, game.draw, game.seq


@pytest.mark.parametrize("other", [{"draw": 3}, {"kind": "random"}])
def test_new_deal_is_like_its_table_whatever_another_tab_chose(guest, other):
    guest.choose(**other).open().play("draw")
    waiting = shown_game(guest.open())
    guest.choose(kind="winnable", draw=1).open().play("draw")
    guest.choose(**other).new_deal()
    assert shown_game(guest) == ("winnable", 1, 0)
    assert shown_game(guest.open()) == waiting


def test_new_deal_in_practice_keeps_the_draw_and_names_a_game_that_was_waiting(guest):
    guest.practise(draw=3).new_deal()
    assert shown_game(guest) == ("winnable", 3, 0)
    assert "was waiting" not in text_of(guest.reply)
    guest.play("draw").practise(draw=3).new_deal()
    assert shown_game(guest) == ("winnable", 3, 1)
    assert "This game was waiting for you." in text_of(guest.reply)


def test_an_unknown_kind_or_draw_in_the_address_is_ignored(guest):
    assert shown_game(guest.open(kind="daily", draw="2")) == ("winnable", 1, 0)


def test_settings_follow_the_account_and_only_what_is_sent_changes(member):
    member.choose(left_handed="true", time_zone="Asia/Tokyo").choose(sound="true")
    page = Visitor().sign_in("Robin").open().reply.text
    assert 'data-left-handed="true"' in page
    assert 'data-sound="true"' in page
    assert member.client.post("/settings/", {"felt": "pink", "sound": "false"}).status_code == 400
    assert Player.objects.get().preferences.sound
