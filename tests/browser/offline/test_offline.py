"""Playing with no network, through a real service worker."""

import json
import re
from functools import reduce
from threading import Event
from time import sleep
from types import SimpleNamespace

import pytest
from django.http import HttpResponse
from django.shortcuts import redirect
from playwright.sync_api import expect

from accounts.models import Player
from games import tasks
from games.engine import to_letters
from games.engine.notation import read_deal, write_moves
from games.engine.position import Position
from games.engine.state import State
from games.features.boards import views as board_views
from games.features.offline import offline_games, service_worker
from games.features.play import offers
from games.features.table import views as table_views
from games.models import Game
from games.solver.solve import solve
from solitaire_site.middleware.guards import CONTENT_SECURITY_POLICY
from solitaire_site.refusals import refusal
from tests.browser.axe import check
from tests.browser.offline.traveller import RECORDS, Traveller, offline_logs
from tests.browser.table import Table
from tests.support.deals import CLEAR_PILES, reference
from tests.support.visitor import PASSWORD, Visitor
from tools.harness import chromium
from tools.harness.servers import environment, free_port, run, serving, wait_until

FILL_STORAGE = """() => {
    for (let size = 1 << 22, at = 0; size; ) {
        try { localStorage.setItem(`f${at++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


@pytest.mark.drill
def test_a_journey_with_the_server_stopped_and_the_browser_closed(browser, warm_solver, tmp_path):
    env, port = environment(tmp_path, WEB_WORKERS="1"), free_port()

    def launch():
        context = browser.browser_type.launch_persistent_context(
            tmp_path / "profile",
            executable_path=chromium.find(SimpleNamespace(chromium=browser.browser_type)),
            args=chromium.ARGS,
            base_url=f"http://127.0.0.1:{port}",
            reduced_motion="reduce",
        )
        return Traveller(context.new_page())

    with serving(env, "--no-scheduler", port=port):
        table = launch().stock_up()
    table.page.context.close()
    table = launch().open()
    start = Position.dealt(read_deal(table.record["deal"]), 1)
    table.play(write_moves(solve(start, 10, short=True).line)).expect_win()
    score = table.page.locator("[data-figure=score]").inner_text()
    with table.page.expect_navigation():
        table.confirm("New deal")
    table.still().play("draw").throw_in()
    with serving(env, "--no-scheduler", port=port):
        table.expect_tally("1 of 2")
        games = table.page.request.get("/me/download/").json()["games"]
        table.page.context.close()
    assert [f"{each['score']:,}" for each in games if each["status"] == "won"] == [score]
    assert run(env, "check_games").returncode == 0


def test_the_same_table_plays_offline_and_its_games_come_back(traveller):
    table, page = traveller.stock_up(), traveller.page
    table.button("Easy").click()
    with page.expect_response("**/settings/"):
        page.get_by_role("group", name="Table").get_by_label("Red").check()
    table.go_offline()
    expect(table.notice).to_contain_text("this is an offline deal")
    expect(page.locator("html")).to_have_attribute("data-felt", "wine")
    table.tap("AC")
    page.keyboard.press("d")
    table.button("Undo").click()
    layout = table.saved().layout()
    assert table.reload().layout() == layout
    table.button("Redo").click()
    table.button("Hint").click()
    expect(table.notice).to_contain_text(re.compile("Move the A♦.* may not lead to a win"))
    table.button("Pause").click()
    expect(page.locator("[data-card]")).to_have_count(0)
    table.button("Continue").click()
    table.play(CLEAR_PILES.removeprefix("AC-F ")).button("Finish").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("1 of 1.*kept on this", re.S))
    score = page.locator("#score").inner_text()
    table.network(True)
    expect(page.get_by_role("dialog")).to_contain_text("saved on your page")
    assert offline_logs()[0].startswith("AC-F1 draw undo redo advice AD-F2 ")
    assert str(table.game.score) == score
    table.stocked().expect_tally("1 of 1")
    kept = page.evaluate(
        "caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())"
        ".then((all) => all.map(({ url }) => new URL(url).pathname))"
    )
    assert {path for path in kept if "/static/" not in path} == {
        "/offline/",
        "/offline/no-network/",
    }


@pytest.mark.drill
def test_a_dropout_offers_an_offline_deal_and_the_counted_game_waits_paused(traveller):
    table, page = traveller.stock_up(), traveller.page
    counted = table.game
    table.network(False).tap("stock")
    expect(table.notice).to_contain_text("This game needs the network to go on")
    with page.expect_navigation():
        table.button("Play an offline deal").click()
    expect(table.still().notice).to_contain_text("Your other game is waiting for you")
    page.get_by_role("link", name="Board").first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("This page needs the network")
    page.get_by_role("link", name="Play an offline deal").click()
    table.still().play("draw")
    with page.expect_response("**/moves/"):
        table.network(True)
    counted.refresh_from_db()
    assert (counted.seq, counted.paused) == (2, True)
    with page.expect_navigation():
        table.button("Back to your game").click()
    assert table.still().game == counted
    expect(table.notice).to_contain_text("You have an unfinished offline game")


@pytest.mark.drill
def test_two_tabs_share_one_game(traveller):
    first = traveller.stock_up().go_offline()
    second = first.another_tab().open()
    first.play("draw AC-F")
    second.expect_at("AC", "F1")
    second.play("AD-F").button("Undo").click()
    assert second.saved().record["words"] == ["draw", "AC-F1", "AD-F2", "undo"]
    # A tab that was frozen hears nothing, and must not write over what it missed.
    first.page.evaluate(
        """(key) => {
            const name = Object.keys(localStorage).find((each) => each.endsWith(key));
            const game = JSON.parse(localStorage[name]);
            game.words.push("draw");
            game.gaps.push(1);
            localStorage[name] = JSON.stringify(game);
            document.getElementById("redo").click();
        }""",
        first.key,
    )
    expect(first.notice).to_contain_text("went on in another tab")
    with first.page.expect_navigation():
        second.throw_in()
    assert first.still().key == second.key
    first.network(True).expect_tally("0 of 1")
    assert offline_logs() == ["draw AC-F1 AD-F2 undo draw"]


@pytest.mark.drill
def test_a_game_shows_on_the_players_page_while_new_deals_are_still_awaited(traveller, monkeypatch):
    traveller.stock_up().go_offline().throw_in().page.goto("about:blank")
    shown, real = Event(), offline_games.deals_for
    monkeypatch.setattr(offline_games, "deals_for", lambda *args: shown.wait(60) and real(*args))
    try:
        traveller.network(True).expect_tally("0 of 1")
    finally:
        shown.set()


@pytest.mark.drill
def test_a_game_sent_while_the_players_page_was_on_its_way_shows_on_it(traveller, monkeypatch):
    traveller.stock_up().go_offline().throw_in().network(True).expect_tally("0 of 1")
    traveller.stocked()
    real, early = board_views.render, [True]

    def as_before_it_came(*arguments):
        page = real(*arguments)
        if early and early.pop():
            text = page.content.decode().replace("0 of 1", "0 of 0")
            page.content = text.replace('data-dealt="1"', 'data-dealt="0"')
        return page

    monkeypatch.setattr(board_views, "render", as_before_it_came)
    traveller.expect_tally("0 of 1")
    assert not early


@pytest.mark.drill
def test_an_upgrade_keeps_the_game_in_play_and_those_that_wait(traveller, monkeypatch):
    table, page = traveller.stock_up().go_offline().throw_in().play("draw AC-F"), traveller.page
    old = service_worker.edition()
    new = old._replace(name="next", table=old.table.replace("<title>", "<title>Next "))
    monkeypatch.setattr(service_worker, "edition", lambda: new)
    table.network(True).open("/offline/")
    wait_until(lambda: page.evaluate("caches.keys()") == ["table-next"], 20)
    table.play("AD-F").go_offline().expect_at("AD", "F2")
    assert page.title().startswith("Next")
    table.throw_in().network(True).expect_tally("0 of 2")
    assert offline_logs() == ["", "draw AC-F1 AD-F2"]


@pytest.mark.drill
def test_signing_in_brings_the_games_that_wait(traveller):
    Visitor().sign_up("Robin").open().play("draw")
    table = traveller.stock_up().go_offline().play("draw").throw_in().play("AC-F")
    table.page.context.route("**/offline/games/", lambda route: route.abort())
    table.network(True).sign_in("Robin")
    table.page.goto("/me/")
    expect(table.page.locator("#offline")).to_contain_text("1 offline game is not saved yet")
    table.page.context.unroute_all()
    table.expect_tally("0 of 1")
    table.go_offline().expect_at("AC", "F1")
    assert Game.objects.get(kind="offline").player.user.username == "Robin"
    assert len({name.split(":")[1] for name in table.records}) == 1


@pytest.mark.drill
def test_games_wait_for_their_own_player_on_a_shared_device(traveller):
    for name in ("Robin", "Sam"):
        Visitor().sign_up(name)
    table = traveller.sign_in("Robin").stock_up().go_offline().play("draw").throw_in().play("AC-F")
    table.page.context.clear_cookies()
    table.network(True)
    expect(table.notice).to_contain_text("no longer signed in")
    table.sign_in("Sam").stock_up().go_offline()
    expect(table.page.locator("#tally")).to_have_text("0 of 0")
    table.network(True).expect_tally(None)
    table.page.context.clear_cookies()
    table.sign_in("Robin").expect_tally("0 of 1")
    table.go_offline().expect_at("AC", "F1")


@pytest.mark.drill
@pytest.mark.parametrize(
    ("address", "button"), [("/accounts/logout/", "Sign out"), ("/me/delete/", "Delete")]
)
def test_leaving_warns_first_and_leaves_nothing_behind(traveller, address, button):
    Visitor().sign_up("Robin")
    table, page = traveller.sign_in("Robin").stock_up().go_offline().play("AC-F"), traveller.page
    table.button("Pause").click()
    other = table.another_tab().open()
    table.network(True).page.goto(address)
    expect(page.get_by_role("alert")).to_contain_text("1 offline game is not saved yet.")
    if button == "Delete":
        page.get_by_label("Password").fill(PASSWORD)
    with page.expect_navigation():
        table.button(button).click()
    expect(other.page.get_by_role("heading", name="No offline deals")).to_be_visible()
    assert table.still().page.evaluate("Object.keys(localStorage)") == ["offered:lesson"]
    assert page.evaluate("sessionStorage.getItem('last-game')") is None


@pytest.mark.drill
def test_a_bad_game_is_refused_with_its_reason_and_blocks_no_other(traveller):
    table, page = traveller.stock_up().go_offline(), traveller.page
    table.play("draw").throw_in().play("AC-F").throw_in().play("draw draw")
    page.evaluate(
        """() => {
            for (const [name, text] of Object.entries(localStorage)) {
                localStorage[name] = text.replace('["draw"]', '["7S-F"]');
                if (text.includes('"open"')) localStorage[name] = text.slice(0, 90);
            }
        }"""
    )
    expect(table.reload().notice).to_contain_text("damaged in this browser")
    table.network(True).expect_tally("0 of 1")
    expect(page.locator("#offline")).to_contain_text("Its moves do not follow the rules")
    for _ in range(2):
        table.button("Remove it").click()
    expect(page.locator("#offline")).not_to_contain_text("could not be saved")
    assert offline_logs() == ["AC-F1"]


@pytest.mark.drill
def test_a_lost_reply_counts_once_and_a_refused_game_leaves_the_tally(traveller):
    table, page = traveller.stock_up().go_offline(), traveller.page
    table.play("draw").throw_in().play("AC-F").throw_in().play("AD-F")
    page.evaluate(
        """Object.entries(localStorage).map(([name, text]) =>
            localStorage.setItem(name, text.replace('["AC-F1"]', '["7S-F"]')))"""
    )
    page.context.route("**/offline/games/", lambda route: route.fetch() and route.abort(), times=1)
    table.network(True)
    expect(table.notice).to_contain_text("could not be saved")
    expect(page.locator("#tally")).to_have_text("0 of 2")
    assert offline_logs() == ["draw"]


@pytest.mark.drill
def test_full_storage_is_said_and_play_goes_on(traveller):
    table, page = traveller.stock_up().go_offline(), traveller.page
    page.evaluate(FILL_STORAGE)
    table.play("AC-F draw")
    expect(page.locator("#not-kept")).to_be_visible()
    table.button("New deal").click()
    table.confirm("New deal")
    expect(table.notice).to_contain_text("If you leave, this game will not be saved")
    table.play("AD-F").network(True).throw_in()
    assert offline_logs() == ["AC-F1 draw AD-F2"]
    page.evaluate("localStorage.clear()")
    page.evaluate(FILL_STORAGE)
    expect(table.open().notice).to_contain_text("Offline deals cannot be kept")


@pytest.mark.drill
def test_the_clock_counts_play_and_not_a_pause_or_a_closed_page(traveller):
    table, page = traveller.stock_up().go_offline(), traveller.page
    page.clock.install()
    table.reload().play("draw")
    page.clock.run_for(20_000)
    table.button("Pause").click()
    page.clock.run_for(60_000)
    table.button("Continue").click()
    table.play("draw").page.goto("/board/")
    page.clock.run_for(60_000)
    first, paused, closed = table.open().play("draw").record["gaps"]
    assert (first, paused // 10_000, closed // 10_000) == (0, 2, 0)


@pytest.mark.drill
def test_settings_changed_offline_work_there_and_reach_the_server(traveller):
    table, page = traveller.stock_up().go_offline(), traveller.page
    table.button("Options").click()
    for label in ("Move cards to the foundations", "Finish for me when all the piles are face up"):
        page.get_by_label(label).check()
    expect(page.locator("#settings")).to_contain_text("Kept on this device")
    table.reload().tap("AC")
    table.expect_win()
    table.network(True).expect_tally("1 of 1")
    game = Game.objects.get(kind="offline")
    assert (game.action_set.filter(automatic=True).count(), game.seq) == (26, 28)
    wait_until(lambda: Player.objects.get().preferences.auto_finish, 15)


@pytest.mark.drill
def test_deals_are_replaced_when_the_secret_key_changes(traveller, settings):
    table = traveller.stock_up().go_offline().throw_in()
    before = set(table.records)
    settings.SECRET_KEY = "another " * 8
    table.network(True).page.goto("/me/")
    expect(table.page.locator("#offline")).to_contain_text("does not recognise its deal")
    assert len(before & set(table.stocked().records)) == 1


@pytest.mark.drill
def test_a_site_that_never_answers_gives_way_to_an_offline_deal(traveller, monkeypatch):
    table, hung = traveller.stock_up(), Event()
    with table.page.expect_download() as download:
        table.page.evaluate("location.assign('/me/download/')")
    assert json.loads(download.value.path().read_text())["format"] == 1
    offer = offers.shuffled_table
    monkeypatch.setattr(offers, "shuffled_table", lambda *args: hung.wait(20) and offer(*args))
    table.open()
    hung.set()
    expect(table.page.locator("main")).to_have_attribute("data-kind", "offline")
    expect(table.notice).to_contain_text("You are online")


@pytest.mark.drill
def test_a_move_that_is_never_answered_brings_the_offer_at_its_first_timeout(traveller):
    table, hung = traveller.stock_up(), []
    table.page.route("**/moves/", lambda route: hung.append(route))
    table.tap("stock")
    expect(table.notice).to_contain_text("This game needs the network to go on")
    assert len(hung) <= 2


def answer_with(monkeypatch, module, name, reply):
    """As a proxy would, in place of a page that calls this function."""
    monkeypatch.setattr(module, name, lambda *_, **__: reply())


@pytest.mark.drill
def test_the_head_start_hides_no_redirect_or_error_and_keeps_the_policy(traveller, monkeypatch):
    table, page = traveller.stock_up(), traveller.page
    key, headers = table.key, page.goto("/").headers
    assert (table.still().key, "rel=preload" in headers["link"]) == (key, True)
    assert headers["content-security-policy"] == CONTENT_SECURITY_POLICY
    assert headers["cache-control"] == "no-store"
    answer_with(monkeypatch, table_views, "render", lambda: HttpResponse(status=502))
    expect(table.open().page.locator("main")).to_have_attribute("data-kind", "offline")
    answer_with(monkeypatch, table_views, "render", lambda: redirect("/board/"))
    page.goto("/", wait_until="commit")
    expect(page).to_have_title(re.compile("Leaderboard"))
    answer_with(monkeypatch, table_views, "render", lambda: HttpResponse("Slow down", status=429))
    assert page.goto("/").status == 429


@pytest.mark.drill
def test_any_page_that_hangs_or_meets_a_proxys_503_says_so(traveller, monkeypatch):
    page = traveller.stock_up().page
    heading = page.get_by_role("heading", level=1)
    answer_with(monkeypatch, board_views, "render", lambda: HttpResponse(status=503))
    page.goto("/board/")
    expect(heading).to_have_text("This page needs the network")
    answer_with(monkeypatch, board_views, "render", lambda: refusal(503, "Busy", "Try again.", 1))
    page.goto("/me/")
    expect(heading).to_have_text("Busy")
    # A real wait, since Playwright's clock does not reach a service worker's timers.
    answer_with(monkeypatch, board_views, "render", lambda: sleep(11) or HttpResponse("<h1>Late"))
    page.goto("/board/")
    expect(heading).to_have_text("This page needs the network")
    traveller.button("Try again").click(no_wait_after=True)
    expect(heading).to_have_text("Late", timeout=25_000)


@pytest.mark.drill
def test_a_stuck_last_deal_in_draw_3_on_a_phone_and_what_axe_finds(new_page, monkeypatch):
    row = next(row for row in reference("lost-games") if row.draw == 3 and ends_stuck(row))
    monkeypatch.setattr(tasks.offline_pack, "ask", lambda *_: [to_letters(row.cards)])
    table = Traveller(new_page((320, 640), has_touch=True, service_workers="allow"))
    page, found = table.page, []
    table.open().choose_game(draw=3).play("draw").until(f"Object.keys({RECORDS}).length")
    table.until("navigator.serviceWorker.controller")
    check(table.go_offline().play(row.moves).page, found)
    expect(page.locator("#stuck")).to_contain_text("No move helps any more")
    table.button("New deal").click()
    expect(page.get_by_role("dialog")).to_contain_text("the last deal", use_inner_text=True)
    table.confirm("New deal")
    expect(page.locator("#no-deals")).to_contain_text("You have played them all")
    check(page, found)
    page.goto("/daily/")
    check(page, found)
    monkeypatch.undo()
    table.network(True).expect_tally("0 of 1")
    check(page, found)
    assert (found, table.stocked().page.get_by_role("link", name="Review").count()) == ([], 1)


def ends_stuck(row):
    return reduce(lambda state, move: state.after_move(move)[0], row.line, State(row.start)).stuck


def test_with_no_worker_nothing_is_fetched_or_offered(new_page):
    table, asked = Table(new_page()), []
    table.page.add_init_script("delete Navigator.prototype.serviceWorker")
    table.page.on("request", lambda request: asked.append(request.url))
    table.open().play("draw").page.context.set_offline(True)
    table.button("Hint").click()
    expect(table.page.locator("#toast")).to_contain_text("No connection")
    expect(table.page.locator("#toast-offer")).to_be_hidden()
    assert not [url for url in asked if "offline" in url or "worker" in url]
