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


WORDS = """() => {
    const body = document.body.cloneNode(true);
    for (const each of body.querySelectorAll("script, noscript, [lang], textarea")) each.remove();
    const names = ["aria-label", "title", "alt", "placeholder", "data-text", "data-name"];
    const labels = [...body.querySelectorAll("*")].flatMap((each) =>
        names.map((name) => each.getAttribute(name) ?? ""));
    const texts = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) labels.push(texts.currentNode.data);
    return [document.title, ...labels].join(" ");
}"""
CUT_OFF = """() => {
    const found = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const { data, parentElement: holder } = texts.currentNode;
        const isShown = holder.checkVisibility({ visibilityProperty: true });
        if (!data.trim() || !isShown) continue;
        if (holder.closest(".unseen, .skip, select, textarea")) continue;
        const range = new Range();
        range.selectNode(texts.currentNode);
        const text = range.getBoundingClientRect();
        const frames = "button, a, td, th, label, li, .panel, .toast, dialog, svg, body";
        let isCut = text.left < -1 || text.right > innerWidth + 1;
        for (let at = holder.closest(frames); at; at = at.parentElement.closest(frames)) {
            const { left, right } = at.getBoundingClientRect();
            const isBadge = holder.id === "hint-price";
            isCut ||= !isBadge && (text.left < left - 1 || text.right > right + 1);
        }
        if (isCut) found.push(data.trim());
    }
    return document.documentElement.scrollWidth > innerWidth ? [...found, "the page"] : found;
}"""


def words_on(page):
    """All that can be read or heard there, also in what is hidden for now."""
    return page.evaluate(WORDS)


def cut_off(page):
    """The texts that stick out sideways from their button, cell or panel, or from the screen."""
    return page.evaluate(CUT_OFF)
