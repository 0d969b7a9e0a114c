"""What axe finds against WCAG 2.2 AA."""

from axe_playwright_python.sync_playwright import Axe

WCAG = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],
}
COLOURS = WCAG | {"runOnly": ["color-contrast", "link-in-text-block"]}


def check(page, found):
    """Adds the page's faults to `found`, so that one run lists those of many pages."""
    page.emulate_media(color_scheme="light")
    light = Axe().run(page, options=WCAG).response
    # Only the colours differ in the dark, and axe is in the page by now.
    page.emulate_media(color_scheme="dark")
    dark = page.evaluate("options => axe.run(options)", COLOURS)
    page.emulate_media(color_scheme="light")
    for scheme, results in (("light", light), ("dark", dark)):
        for violation in results["violations"]:
            found.append((page.url, scheme, violation["id"], violation["nodes"][0]["html"]))
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append((page.url, "scrolls sideways"))
