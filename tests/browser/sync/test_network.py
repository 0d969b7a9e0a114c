"""Latency, dropouts and other tabs."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.support.deals import LOST

pytestmark = pytest.mark.drill

MOVES = "**/moves/"
WATCH_FOR_SNAPS = """() => {
    window.trail = {};
    new MutationObserver((changes) => {
        for (const { target } of changes) {
            const places = (trail[target.id] ??= []);
            if (places.at(-1) !== target.dataset.at) places.push(target.dataset.at);
        }
    }).observe(document.getElementById("felt"), { attributeFilter: ["data-at"], subtree: true });
}"""


def lose_reply(route):
    route.fetch()
    route.abort()


MISHAPS = {
    "none": lambda route: route.continue_(),
    "lost reply": lose_reply,
    "502": lambda route: route.fulfill(status=502, body="Bad gateway"),
    "hang": lambda route: None,
    "captive portal": lambda route: route.fulfill(body="<p>Log in to our Wi-Fi</p>"),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_twenty_quick_taps_are_logged_in_order_with_no_snap_back(table, mishap):
    page = table.practise().page
    taps = [*["stock"] * 5, "AC", *["stock"] * 6, "AD", *["stock"] * 7]
    points, posts = [table.grip(target) for target in taps], []

    def second_post_goes_wrong(route):
        posts.append(route)
        MISHAPS[mishap if len(posts) == 2 else "none"](route)

    page.route(MOVES, second_post_goes_wrong)
    table.slow_down(150)
    page.evaluate(WATCH_FOR_SNAPS)
    for point in points:
        page.mouse.click(*point, delay=80)
    words = {"stock": "draw", "AC": "AC-F1", "AD": "AD-F2"}
    assert table.saved().log == " ".join(words[target] for target in taps)
    assert all(len(places) == len(set(places)) for places in page.evaluate("trail").values())
    assert table.layout() == table.reload().layout()


def test_a_tap_on_a_card_that_is_still_turning_waits_for_its_face(table):
    page = table.practise().skip_to("AC-F").page
    held = []
    page.route(MOVES, lambda route: held.append(route), times=1)
    for target in ("AD", "2", "stock"):
        table.tap(target)
    table.wait_for(lambda: held)
    held[0].continue_()
    table.expect_at("8C", "waste")
    assert table.saved().log == "AC-F AD-F2 AH-F3 draw"


def test_play_goes_on_through_a_dropout(table):
    page = table.practise().skip_to("draw draw").page
    page.context.set_offline(True)
    table.tap("AC")
    for _ in range(2):
        table.button("Undo").click()
    table.tap("stock")
    table.tap("AD")
    table.expect_at("8D", "waste")
    table.expect_at("AD", "F1")
    expect(page.locator("#unsaved")).to_be_visible()
    page.context.set_offline(False)
    assert table.saved().log == "draw draw AC-F1 undo undo draw AD-F1"
    expect(page.locator("#unsaved")).to_be_hidden()


@pytest.mark.parametrize("fate", [lose_reply, lambda route: route.abort()], ids=["logged", "not"])
def test_waiting_moves_survive_a_closed_tab_and_are_sent_once(table, fate):
    context, url = table.practise().page.context, table.page.url
    context.route(MOVES, fate)
    for target in ("AC", "stock", "AD"):
        table.tap(target)
    expect(table.page.locator("#unsaved")).to_be_visible()
    if fate is lose_reply:
        table.wait_for(lambda: "AD" in table.log)
    table.reload().expect_at("AD", "F2")
    table.page.close()
    context.unroute_all(behavior="ignoreErrors")
    again = Table(context.new_page()).open(url).saved()
    again.button("Undo").click()
    assert again.saved().log == "AC-F1 draw AD-F2 undo"
    assert again.layout() == again.reload().layout()


def test_moves_left_waiting_in_one_game_are_sent_from_another(table):
    page = table.practise().page
    game = table.key
    page.evaluate("() => { window.fetch = () => Promise.reject(); }")
    page.route(MOVES, lambda route: route.abort())
    table.tap("AC")
    page.goto("/health/")
    page.unroute_all()
    with page.expect_response(f"**/games/{game}/moves/"):
        table.open()
    assert table.practise().log == "AC-F1"


def test_a_second_tab_catches_up_when_it_comes_to_the_front(table):
    other = Table(table.open().page.context.new_page()).open()
    table.play("draw draw")
    other.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(other.page.locator('[data-at="waste"]')).to_have_count(2)
    other.button("Undo").click()
    assert other.saved().log == "draw draw undo"


def test_a_stale_tab_gets_the_true_table_and_a_reason(table):
    other = Table(table.practise().page.context.new_page()).practise()
    other.page.route("**/games/*/table/*", lambda route: route.abort())
    table.play("draw")
    other.tap("AC")
    expect(other.page.locator("#toast")).to_contain_text("went on in another tab")
    assert (other.layout(), other.log) == (table.layout(), "draw")


def test_a_tab_whose_game_was_left_elsewhere_moves_to_the_next(table):
    other = Table(table.open().play("draw").page.context.new_page()).open()
    other.page.route("**/games/*/table/*", lambda route: route.abort())
    table.throw_in()
    with other.page.expect_navigation():
        other.tap("stock")
    assert other.still().layout() == table.still().layout()


def test_a_second_tab_takes_up_the_moves_that_the_first_left_waiting(table):
    context = table.practise().page.context
    other = Table(context.new_page()).practise()
    context.set_offline(True)
    for target in ("AC", "AD"):
        table.tap(target)
    table.page.close()
    other.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    other.tap("stock")
    context.set_offline(False)
    assert other.saved().log == "AC-F1 AD-F2 draw"


def test_a_slow_hint_holds_up_no_move(table):
    table.practise().page.route("**/hint/", lambda route: None)
    with table.page.expect_request("**/hint/"):
        table.button("Hint").click()
    with table.page.expect_event("requestfailed"):
        table.tap("stock")
    assert table.saved().log == "draw"
    expect(table.page.locator("#toast")).to_be_hidden()


def test_moves_that_keep_getting_a_404_are_kept_and_do_not_reload_for_ever(table):
    # The post that a page makes as it goes would slip past the route.
    table.page.add_init_script("window.fetch = () => Promise.reject()")
    page = table.practise().page
    page.route(MOVES, lambda route: route.fulfill(status=404))
    table.tap("AC")
    expect(page.locator("#toast")).to_contain_text("does not recognise this game now")
    table.expect_at("AC", "F1")
    page.unroute_all()
    assert table.saved().log == "AC-F1"
    expect(page.locator("#toast")).to_be_hidden()


def test_a_lost_csrf_cookie_is_renewed(table):
    table.practise().page.context.clear_cookies(name="csrftoken")
    assert table.play("draw").log == "draw"


def test_a_tab_that_is_a_move_behind_sends_what_another_left_waiting(table):
    context = table.practise().page.context
    other = Table(context.new_page()).practise()
    other.page.route("**/games/*/table/*", lambda route: route.abort())
    table.play("draw").page.evaluate("() => { window.fetch = () => Promise.reject(); }")
    context.set_offline(True)
    for target in ("AC", "AD"):
        table.tap(target)
    table.page.close()
    expect(other.page.locator("main")).to_have_attribute("data-saved", "false")
    other.tap("AD")
    context.set_offline(False)
    expect(other.page.locator("#toast")).to_contain_text("Your last moves here were not saved")
    assert other.saved().log == "draw AC-F1 AD-F2"
    assert other.layout() == other.reload().layout()


def test_waiting_moves_that_no_longer_fit_are_said_to_be_lost(table):
    page = table.practise().play("draw").page
    record = {"seq": 0, "ticket": "", "words": ["AC-F1"]}
    page.evaluate(
        "([name, record]) => localStorage.setItem(name, JSON.stringify(record))",
        [f"waiting:/games/{table.key}/", record],
    )
    expect(table.reload().page.locator("#toast")).to_contain_text("could not be saved")
    assert table.saved().log == "draw"


def test_a_post_that_arrives_unreadable_costs_no_move(table):
    page = table.practise().play("draw").page
    page.route(MOVES, lambda route: route.continue_(post_data="x=1"), times=1)
    table.tap("AC")
    assert table.saved().log == "draw AC-F1"


def test_a_hint_that_a_move_overtakes_is_not_paid_for(table):
    page = table.practise().play("draw").page
    page.route("**/hint/", lambda route: route.fetch(), times=1)
    table.button("Hint").click()
    table.wait_for(lambda: table.log != "draw")
    table.play("draw").button("Hint").click()
    expect(page.locator(".hinted")).not_to_have_count(0)
    assert table.saved().game.hints == 1


def test_a_hint_goes_when_another_tab_changes_the_game(table):
    page = table.practise(LOST.deal).skip_to(LOST.moves).page
    other = Table(page.context.new_page()).practise(LOST.deal)
    table.button("Hint").click()
    expect(page.locator("#toast")).to_contain_text("Go back")
    other.reload().page.keyboard.press("Control+z")  # The stuck notice's Undo comes and goes.
    other.saved()
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator("#toast")).to_be_hidden()


def test_a_slow_review_is_not_overtaken_by_the_next_deal(table):
    page = table.practise(LOST.deal).skip_to(LOST.moves).page
    held, answered = [], []
    page.on("requestfinished", lambda request: answered.append(request.url))
    page.route("**/review/", lambda route: held.append(route))
    # The page comes to the front, and looks at its game, while the review is on its way.
    page.evaluate("""() => addEventListener("beforeunload", () => {
        setTimeout(() => dispatchEvent(new Event("focus")), 50);
    })""")
    table.button("Review").click()
    page.get_by_role("button", name="End and review").click(no_wait_after=True)
    table.wait_for(lambda: held and any("/table/" in url for url in answered))
    held[0].continue_()
    expect(page.locator("#verdict")).to_be_visible()
