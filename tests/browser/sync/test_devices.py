"""Other people's fingers, mice, keyboards and colour settings."""

import base64

import pytest

from tests.browser.finger import Finger
from tests.browser.table import Table
from tests.support.deals import CLEAR_PILES, EASY, TALL

pytestmark = pytest.mark.drill

ALT, CTRL, SHIFT = 1, 2, 8
NO_WIDTH = """for (const name of ["width", "height"]) {
    Object.defineProperty(PointerEvent.prototype, name, { get: () => 0 });
}"""
PRESS_MIDDLE = """(card, pointerType) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, pointerType };
    for (const name of ["pointerdown", "pointerup", "click"]) {
        card.dispatchEvent(new PointerEvent(name, at));
    }
}"""


def test_a_touch_with_no_width_taps_and_drags(phone):
    phone.page.add_init_script(NO_WIDTH)
    finger = Finger(phone.practise())
    finger.tap(phone.grip("AC"))
    finger.tap(phone.grip("stock"))
    finger.slide(phone.grip("AD"), phone.grip("F3"))
    finger.lift()
    assert phone.saved().log == "AC-F1 draw AD-F3"


@pytest.mark.parametrize(
    ("pointer", "script"),
    [("mouse", ""), ("mouse", NO_WIDTH), ("touch", NO_WIDTH)],
    ids=["mouse", "mouse with no width", "touch with no width"],
)
def test_a_screen_readers_press_plays_the_named_card_once_though_covered(table, pointer, script):
    table.page.add_init_script(script)
    table.practise(TALL.deal).skip_to("draw QH-7 draw JS-7")
    table.card("QH").evaluate(PRESS_MIDDLE, pointer)
    table.saved().place("stock").evaluate(PRESS_MIDDLE, pointer)
    assert table.saved().log == "draw QH-7 draw JS-7 QH-5 draw"


def waste_of_playable_cards(table):
    """The deal's stock is reversed, so each card of the waste can go home in turn."""
    cards = EASY.split()
    table.practise(" ".join(cards[:28] + cards[:27:-1])).skip_to(CLEAR_PILES + " draw" * 24)
    return table.game.seq, table.grip("waste")


def test_a_double_click_plays_one_card_however_slow_the_system_allows(table):
    before, (x, y) = waste_of_playable_cards(table)
    session, now = table.page.context.new_cdp_session(table.page), table.page.evaluate("Date.now()")
    played = []
    for gap, count in ((0, 1), (480, 2), (900, 1), (850, 2), (600, 1), (100, 2), (100, 3)):
        now += gap
        for kind in ("mousePressed", "mouseReleased"):
            click = {"x": x, "y": y, "button": "left", "clickCount": count, "timestamp": now / 1000}
            session.send("Input.dispatchMouseEvent", click | {"type": kind})
        played.append(table.saved().game.seq - before)
    assert played == [1, 1, 2, 2, 3, 3, 3]


def test_a_deliberate_second_tap_plays(phone):
    before, point = waste_of_playable_cards(phone)
    finger = Finger(phone)
    for _ in range(2):
        finger.tap(point, after=0.4)
        phone.saved()
    assert phone.game.seq - before == 2


KEYS = [
    ("Russian D", "в", "KeyD", 0, "draw"),
    ("Russian D in capitals", "В", "KeyD", SHIFT, "draw"),  # noqa: RUF001
    ("Russian Ctrl+Z", "я", "KeyZ", CTRL, "undo"),
    ("Russian ?", "?", "Digit7", SHIFT, "keys"),
    ("Greek D", "δ", "KeyD", 0, "draw"),
    ("Greek W", "ς", "KeyW", 0, "waste"),
    ("Hebrew W", "'", "KeyW", 0, "waste"),
    ("Hindi D", "\u094d", "KeyD", 0, "draw"),
    ("AZERTY 3", '"', "Digit3", 0, "3"),
    ("AZERTY 2", "é", "Digit2", 0, "2"),
    ("AZERTY Shift+3", "3", "Digit3", SHIFT, "3"),
    ("AZERTY Ctrl+Z", "z", "KeyW", CTRL, "undo"),
    ("AZERTY W", "w", "KeyZ", 0, "waste"),
    ("Dvorak D", "d", "KeyH", 0, "draw"),
    ("Dvorak E", "e", "KeyD", 0, None),
    ("Dvorak ;", ";", "KeyZ", 0, None),
    ("QWERTZ Ctrl+Z", "z", "KeyY", CTRL, "undo"),
    ("QWERTZ Ctrl+Y", "y", "KeyZ", CTRL, "redo"),
    ("Ctrl+Z again", "z", "KeyZ", CTRL, "undo"),
    ("Ctrl+Shift+Z", "Z", "KeyZ", CTRL | SHIFT, "redo"),
    ("Brazilian AltGr+W", "?", "KeyW", CTRL | ALT, "keys"),
    ("Polish AltGr+Z", "ż", "KeyZ", CTRL | ALT, None),
    ("AZERTY AltGr+3", "#", "Digit3", CTRL | ALT, None),
    ("Alt+D", "d", "KeyD", ALT, None),
]
EFFECT = """() => {
    const { at, pile } = document.activeElement.dataset;
    const dialog = document.querySelector("dialog[open]");
    const effect = dialog?.id ?? at ?? pile ?? null;
    dialog?.close();
    document.activeElement.blur();
    return effect;
}"""


def test_shortcuts_work_on_any_layout(table):
    table.practise().skip_to("draw " * 5)
    session, done = table.page.context.new_cdp_session(table.page), {}
    for name, key, code, modifiers, _ in KEYS:
        before = table.log
        press = {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers}
        session.send("Input.dispatchKeyEvent", press)
        done[name] = table.saved().log.removeprefix(before).strip() or table.page.evaluate(EFFECT)
    assert done == {name: effect for name, *_, effect in KEYS}


SHADES = """async (picture) => {
    const bytes = Uint8Array.from(atob(picture), (each) => each.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(6, 6, image.width - 12, image.height - 12);
    const greens = data.filter((_, at) => at % 4 === 1);
    const share = (wanted) => greens.filter(wanted).length / greens.length;
    return { paper: share((green) => green > 220), ink: share((green) => green < 60) };
}"""


@pytest.mark.parametrize("forced", ["dark pages", "colours"])
def test_cards_are_ink_on_paper_in_every_theme_whatever_the_browser_forces(new_page, forced):
    table = Table(new_page(forced_colors="active" if forced == "colours" else "none")).practise()
    page = table.page
    session = page.context.new_cdp_session(page)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": forced == "dark pages"})
        for theme in ("auto", "light", "dark"):
            page.evaluate("theme => { document.documentElement.dataset.theme = theme; }", theme)
            picture = page.screenshot(clip=table.card("AC").bounding_box())
            shades = page.evaluate(SHADES, base64.b64encode(picture).decode())
            assert shades["paper"] > 0.6, (scheme, theme)
            assert shades["ink"] > 0.02, (scheme, theme)
