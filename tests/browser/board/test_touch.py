"""Real touch events, and the mouse and pen that share their path."""

import pytest
from playwright.sync_api import expect

from tests.browser.finger import Finger
from tests.browser.table import Table
from tests.support.deals import TALL


def test_a_tap_that_drifts_12_px_still_plays(phone):
    x, y = phone.practise().grip("AC")
    finger = Finger(phone)
    finger.slide((x, y), (x + 8.5, y + 8.5))
    finger.lift()
    assert phone.saved().log == "AC-F1"


def test_the_grip_holds_and_a_third_of_a_card_lands(phone):
    phone.practise(TALL.deal).play("draw")
    card, target = phone.card("QH").bounding_box(), phone.card("KS").bounding_box()
    start = (card["x"] + 5, card["y"] + card["height"] - 6)
    dx, dy = target["x"] - card["x"] - card["width"] * 2 / 3, target["y"] - card["y"]
    finger = Finger(phone)
    finger.slide(start, (start[0] + dx, start[1] + dy))
    expect(phone.card("KS")).to_contain_class("legal aimed")
    phone.page.evaluate("new Promise(requestAnimationFrame)")
    carried = phone.card("QH").bounding_box()
    assert (carried["x"], carried["y"]) == pytest.approx((card["x"] + dx, card["y"] + dy), abs=1.5)
    finger.lift()
    assert phone.saved().log == "draw QH-7"


def test_a_card_dropped_on_any_foundation_goes_to_its_own(table):
    table.practise().play("AC-F3 AD-F AH-F AS-F")
    table.drag("2C", "F4")
    table.expect_at("2C", "F3")


def test_a_card_dropped_nowhere_or_cancelled_goes_back(phone):
    before = phone.practise().card("AC").bounding_box()
    finger = Finger(phone)
    for end in ("touchEnd", "touchCancel"):
        finger.slide(phone.grip("AC"), phone.grip("F1") if end == "touchCancel" else (360, 700))
        finger.send(end)
        assert phone.still().card("AC").bounding_box() == before
    assert phone.saved().log == ""


def test_the_page_neither_scrolls_nor_zooms(phone):
    finger = Finger(phone.practise())
    for start, end in ((phone.grip("AC"), (200, 800)), ((200, 700), (200, 100))):
        finger.slide(start, end)
        finger.lift()
    for _ in range(6):
        finger.tap(phone.grip("stock"), after=0.06)
    view = phone.page.evaluate("[scrollX, scrollY, visualViewport.scale, visualViewport.offsetTop]")
    assert view == [0, 0, 1, 0]
    assert phone.saved().log == " ".join(["draw"] * 6)


def test_ten_quick_undos_at_300_ms_each_apply_once(phone):
    dealt = phone.practise().layout()
    finger = Finger(phone.skip_to("AC-F AD-F AH-F AS-F " + "draw " * 6))
    phone.slow_down(300)
    box = phone.button("Undo").bounding_box()
    for _ in range(10):
        finger.tap((box["x"] + 20, box["y"] + 20), after=0.08)
    expect(phone.button("Undo")).to_be_disabled()
    assert phone.layout() == dealt
    assert phone.saved().log.count("undo") == 10
    assert phone.layout() == dealt


def test_a_tapped_card_travels_for_230_ms_and_holds_up_nothing(new_page):
    phone = Table(new_page((390, 844), has_touch=True, reduced_motion="no-preference")).practise()
    phone.page.evaluate(
        """addEventListener("transitionrun", ({ target, propertyName }) => {
            const [motion] = target.getAnimations().filter((each) => each.transitionProperty);
            if (propertyName === "translate") window.took ??= motion.effect.getTiming().duration;
            motion?.pause();
        })"""
    )
    finger, points = Finger(phone), [phone.grip(target) for target in ("AC", "stock", "stock")]
    for point in points:
        finger.tap(point, after=0.05)
    assert phone.saved().log == "AC-F1 draw draw"
    assert phone.page.evaluate("window.took") == 230


def test_reduced_motion_is_honoured(table):
    table.practise().tap("AD")
    table.expect_at("AD", "F1")
    assert table.page.evaluate("document.getAnimations().length") == 0


def test_a_double_click_or_tap_plays_one_card(table, phone):
    for each in (table, phone):
        each.practise().skip_to("AC-F AD-F AH-F AS-F")
    table.card("2C").dblclick()
    box, finger = phone.card("2C").bounding_box(), Finger(phone)
    for after in (0.5, 0.1):
        finger.tap((box["x"] + 20, box["y"] + 30), after)
    assert [each.saved().game.seq for each in (table, phone)] == [5, 5]


def test_a_pen_plays_too(table):
    x, y = table.practise().grip("AC")
    session = table.page.context.new_cdp_session(table.page)
    for kind in ("mousePressed", "mouseReleased"):
        pen = {"type": kind, "x": x, "y": y, "button": "left", "pointerType": "pen"}
        session.send("Input.dispatchMouseEvent", pen | {"clickCount": 1})
    assert table.saved().log == "AC-F1"


def test_a_card_with_nowhere_to_go_shakes(table):
    table.practise().page.evaluate(
        """new MutationObserver(() => {
            window.shaken ??= document.querySelector(".shaking")?.dataset.card;
        }).observe(document.body, { attributes: true, subtree: true })"""
    )
    table.tap("6D")
    table.until("window.shaken")
    assert (table.page.evaluate("window.shaken"), table.saved().log) == ("6D", "")
