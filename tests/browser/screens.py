"""Screens of every size, and where things lie on them."""

# Each with the least width of a card at the deal.
SIZES = {
    **{(320, 568): 42, (360, 640): 47, (390, 844): 51, (568, 320): 42, (844, 390): 61},
    **{(768, 1024): 101, (1280, 600): 95, (1366, 650): 105, (1920, 1080): 150, (3440, 1440): 190},
}


BOXES = """(elements) => elements.filter((each) => each.checkVisibility()).map((each) => ({
    ...each.getBoundingClientRect().toJSON(), ...each.dataset, text: each.textContent.trim(),
    face: each.querySelector("use")?.getAttribute("href").split("#")[1] }))"""


def boxes(table, selector):
    return table.page.locator(selector).evaluate_all(BOXES)


def at_every_size(table):
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        table.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        yield width, height


def overlap(one, other):
    wide = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return wide > 1 and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 1
