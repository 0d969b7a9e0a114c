"""Settings in a dropout and from two devices, and Options on every kind of table."""

from datetime import date

import pytest
from playwright.sync_api import expect

from accounts.models import Player
from tests.browser.table import Table
from tests.support.visitor import Visitor, store_daily

RANDOM = "Random (may be impossible)"
LISTED = "Show me on the leaderboard"


@pytest.fixture
def settings_page(new_page, site):
    page = new_page()
    session = Visitor().sign_up("Robin").client.cookies["solitaire_session"].value
    page.context.add_cookies([{"name": "solitaire_session", "value": session, "url": site.url}])
    page.goto("/settings/")
    return page


def status(page):
    return page.locator("#settings [role=status]")


def lose_posts(page):
    def lose(route):
        route.abort() if route.request.method == "POST" else route.continue_()

    page.route("**/settings/", lose)


def chosen(table):
    table.button("Options").click()
    checked = table.page.locator(
        ":is([name=difficulty], [name=draw]):checked + span"
    ).all_inner_texts()
    table.page.keyboard.press("Escape")
    return checked


def test_a_change_undoes_nothing_that_another_device_chose_and_the_page_catches_up(settings_page):
    Visitor().sign_in("Robin").choose(listed="false")
    settings_page.get_by_label("Sound").check()
    expect(settings_page.get_by_label(LISTED)).not_to_be_checked()
    expect(status(settings_page)).to_have_text("Saved.")
    assert not Player.objects.get().listed


def test_saved_shows_only_once_a_lost_change_has_been_sent_again(settings_page):
    page = settings_page
    lose_posts(page)
    page.get_by_label(LISTED).uncheck()
    expect(status(page)).to_contain_text("Not saved yet")
    page.unroute_all()
    page.get_by_label("Sound").check()
    expect(status(page)).to_have_text("Saved.")
    player = Player.objects.get()
    assert (player.listed, player.preferences.sound) == (False, True)


def test_a_lost_change_outlives_a_reload_and_is_sent_from_any_page(settings_page):
    page = settings_page
    lose_posts(page)
    page.get_by_label(LISTED).uncheck()
    page.reload()
    expect(page.get_by_label(LISTED)).not_to_be_checked()
    expect(status(page)).to_contain_text("Not saved yet")
    page.goto("/health/")
    page.unroute_all()
    with page.expect_response("**/settings/"):
        page.goto("/how-to-play/")
    assert not Player.objects.get().listed


@pytest.mark.drill
def test_a_change_is_tried_again_unasked_even_with_no_storage(settings_page):
    page = settings_page
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    lose_posts(page)
    page.get_by_role("group", name="Table").get_by_label("Red").check()
    expect(status(page)).to_contain_text("Not saved yet")
    page.unroute_all()
    expect(status(page)).to_have_text("Saved.")
    assert Player.objects.get().preferences.felt == "wine"


@pytest.mark.drill
def test_a_change_made_after_signing_out_elsewhere_reaches_nobody_else(settings_page):
    page = settings_page
    page.context.clear_cookies(name="solitaire_session")
    page.get_by_label(LISTED).uncheck()
    expect(status(page)).to_contain_text("Sign in again")
    page.reload()
    expect(page.get_by_text("You are playing as a guest")).to_be_visible()
    assert Player.objects.get().listed


def test_a_switch_that_failed_leaves_options_showing_the_table(table):
    page = table.open().page
    lose_posts(page)
    table.button("Options").click()
    page.get_by_label("Draw 3").click()
    table.confirm("Play with these choices")
    expect(page.locator("#toast")).to_contain_text("could not be changed")
    page.unroute_all()
    assert chosen(table) == ["Draw 1", "Easy"]


@pytest.mark.drill
def test_options_beside_practice_and_the_daily_show_the_players_own_game(table, time_machine):
    time_machine.move_to("2099-05-01 10:00Z")
    assert chosen(table.practise(draw=3)) == ["Draw 1", "Easy"]
    assert chosen(table.choose_game("Random", draw=3)) == ["Draw 3", RANDOM]
    store_daily(date(2099, 5, 1))
    assert chosen(table.open("/daily/")) == ["Draw 3", RANDOM]


def test_the_game_that_options_shows_is_dealt_whatever_another_tab_chose(table):
    other = Table(table.open().page.context.new_page()).open()
    other.choose_game("Random")
    assert chosen(table.choose_game(draw=3)) == ["Draw 3", "Easy"]


@pytest.mark.drill
def test_closing_options_changes_no_game(table):
    page = table.open().page
    table.button("Options").press("Enter")
    page.get_by_label("Draw 1").press("ArrowRight")
    page.keyboard.press("Escape")
    assert chosen(table) == ["Draw 1", "Easy"]
    assert not Player.objects.exists()
