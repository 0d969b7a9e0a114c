"""Which game the table deals: the choice in Options, and the simple table."""

import re

from accounts.models import Player
from tests.support.visitor import Visitor


def ticked(visitor):
    return re.search(r'name="difficulty" value="(\w+)" checked', visitor.reply.text)[1]


def test_options_tick_the_game_on_the_table_and_can_leave_it_for_the_chosen_one(guest, warm_solver):
    hard = guest.choose(grade="hard").open().play("draw").url
    guest.choose(grade="easy").open()
    assert ticked(guest.open(hard)) == "hard"
    assert guest.open().url == hard
    assert ticked(guest.choose(grade="easy").open("/?chosen")) == "easy"


def test_the_simple_link_is_safe_to_follow_twice(guest, warm_solver):
    guest.choose(kind="random").client.head("/simple/")
    assert not Player.objects.get().preferences.simple
    first = guest.open("/simple/").play("draw").url
    assert guest.open("/simple/").url == first
    assert (guest.game.kind, guest.game.grade) == ("winnable", "easy")


def test_a_preview_of_the_simple_link_stores_nobody(guest):
    address = "/simple/"
    while address.startswith("/simple/"):
        address = Visitor().client.get(address)["Location"]
    assert not Player.objects.exists()
    assert 'data-simple="true"' in guest.open("/simple/").reply.text


def test_the_simple_table_deals_easy_games_and_keeps_the_players_choice(member, guest, warm_solver):
    member.choose(grade="expert", kind="random").open().play("draw")
    member.choose(simple="true")
    assert member.new_deal().play("draw").game.title == "Easy · Draw 1"
    guest.choose(kind="random").sign_in("Robin")
    assert guest.open().game.title == "Easy · Draw 1"
    chosen = member.choose(simple="false").download()["settings"]
    assert (chosen["kind"], chosen["grade"]) == ("random", "expert")


def test_the_installed_app_does_not_bring_back_a_player_who_left(guest):
    guest.open("/simple/?installed")
    assert Player.objects.get().preferences.simple
    guest.choose(simple="false").open("/simple/?installed")
    assert not Player.objects.get().preferences.simple
