"""Settings in a dropout and from two devices, and Options on every kind of table."""

from datetime import date

import pytest
from playwright.sync_api import expect

from accounts.models import Player
from tests.browser.table import Table
from tests.support.visitor import Visitor, store_daily

LISTED = "Show me on the public board"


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
    checked = table.page.locator(":is([name=kind], [name=draw]):checked + span").all_inner_texts()
    table.page.keyboard.press("Escape")
    return checked


def test_save_undoes_nothing_that_another_device_chose_and_the_page_catches_up(settings_page):
    Visitor().sign_in("Robin").choose(listed="false")
    settings_page.get_by_role("button", name="Save settings").click()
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
    page.get_by_label("Wine").check()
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
    expect(page.get_by_label(LISTED)).to_be_checked()
    assert Player.objects.get().listed


def test_a_switch_that_failed_leaves_options_showing_the_table(table):
    page = table.open().page
    lose_posts(page)
    table.button("Options").click()
    page.get_by_label("Draw 3").click()
    expect(page.locator("#toast")).to_be_visible()
    page.unroute_all()
    assert chosen(table) == ["Winnable", "Draw 1"]


@pytest.mark.drill
def test_options_are_about_practice_and_the_daily_too(table, time_machine):
    time_machine.move_to("2099-05-01 10:00Z")
    assert chosen(table.practise(draw=3)) == ["Practice", "Draw 3"]
    table.button("Options").click()
    with table.page.expect_navigation():
        table.page.get_by_label("Random").click()
    assert chosen(table.still()) == ["Random", "Draw 3"]
    store_daily(date(2099, 5, 1))
    assert chosen(table.open("/daily/")) == ["Daily", "Draw 1"]


@pytest.mark.drill
def test_a_switch_changes_one_thing_about_the_table_whatever_another_tab_chose(table):
    other = Table(table.open().page.context.new_page()).open()
    for each, name in ((other, "Random"), (table, "Draw 3")):
        each.button("Options").click()
        with each.page.expect_navigation():
            each.page.get_by_label(name).click()
    assert chosen(table.still()) == ["Winnable", "Draw 3"]
    assert Player.objects.get().chosen == {"kind": "random", "draw": 3}


def test_choosing_a_draw_keeps_the_grade_that_another_device_chose(settings_page):
    table = Table(settings_page).open()
    Visitor().sign_in("Robin").choose(grade="any")
    table.button("Options").click()
    with table.page.expect_navigation(url="/"):
        table.page.get_by_label("Draw 3").click()
    assert Player.objects.get().chosen == {"grade": "any", "draw": 3}


@pytest.mark.drill
def test_arrow_keys_switch_the_game_only_on_closing(table):
    page = table.open().page
    table.button("Options").press("Enter")
    page.get_by_label("Winnable").press("ArrowRight")
    page.get_by_label("Draw 1").press("ArrowRight")
    with page.expect_navigation():
        page.keyboard.press("Escape")
    assert chosen(table.still()) == ["Random", "Draw 3"]
