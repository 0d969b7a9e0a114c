"""A scene as inline SVG, drawn with the site's own cards."""

from collections.abc import Iterator

from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.engine import FOUNDATIONS, STOCK, code
from guide.alt_text import alt_text
from guide.arrows import arrow_paths
from guide.layout import FAN_STEP, HEIGHT, WIDTH, Box, Laid, Layout
from guide.scenes import Scene

RING_GAP = 3


def draw(scene: Scene, back: str) -> SafeString:
    layout = Layout(scene)
    parts = [*_table(scene, layout, back), *_arrows(scene, layout)]
    return format_html(
        '<svg class="scene{0}" viewBox="0 0 {1} {2}" width="{1}" height="{2}"'
        ' preserveAspectRatio="xMidYMin" role="img" aria-label="{3}">{4}</svg>',
        " wide" if layout.wide else "",
        layout.width,
        layout.height,
        alt_text(scene),
        format_html_join("", "{}", zip(parts)),
    )


def _table(scene: Scene, layout: Layout, back: str) -> Iterator[SafeString]:
    for label in layout.labels():
        yield format_html('<text x="{1}" y="{2}">{0}</text>', *label)
    for place, cards in layout.cards.items():
        if not cards:
            yield from _empty(place, layout.slots[place])
        for laid in cards:
            yield _card(laid, back, layout.compact)
            # Drawn in turn, so that the cards on a ringed card cover its ring too.
            if laid.face in scene.ringed:
                yield _ring(laid.box, "ring", FAN_STEP - 2 * RING_GAP if laid.fanned else WIDTH)


def _empty(place: int, box: Box) -> Iterator[SafeString]:
    yield _rect("place", box.x, box.y, WIDTH, HEIGHT)
    if place in FOUNDATIONS:
        middle = (box.x + WIDTH // 2, box.y + HEIGHT // 2)
        yield format_html('<text class="ace" x="{}" y="{}">A</text>', *middle)
    elif place == STOCK:
        markup = '<use class="again" href="{}#again" x="{}" y="{}" width="52" height="52"/>'
        yield format_html(markup, static("icons.svg"), box.x + 24, box.y + 44)


def _card(laid: Laid, back: str, compact: bool) -> SafeString:
    x, y, _ = laid.box
    paper = _rect("paper", x, y, WIDTH, HEIGHT)
    if laid.face is None:
        markup = '{}<image href="{}" x="{}" y="{}" width="{}" height="{}"/>'
        return format_html(markup, paper, static(f"img/back-{back}.svg"), x, y, WIDTH, HEIGHT)
    card = code(laid.face)
    style = ("-fan" if laid.fanned else "-compact") if compact else ""
    markup = '{}<use class="suit-{}" href="{}#{}" x="{}" y="{}"/>'
    return format_html(markup, paper, card[1], static("img/cards.svg"), card + style, x, y)


def _arrows(scene: Scene, layout: Layout) -> Iterator[SafeString]:
    for _, effect, advised in reversed(scene.arrows):
        source, target = layout.around(effect.source, effect.size), layout.top_of(effect.target)
        if advised:
            yield _ring(source, "ring")
            yield _ring(target, "ring target")
        shaft, head = arrow_paths(source, target, 1.4 if layout.wide else 1)
        yield format_html(
            '<g class="arrow{0}"><path class="edge" d="{1}"/><path class="head" d="{2}"/>'
            '<path class="shaft" d="{1}"/></g>',
            "" if advised else " weaker",
            shaft,
            head,
        )


def _ring(box: Box, classes: str, width: int = WIDTH) -> SafeString:
    x, y, height = box
    return _rect(classes, x - RING_GAP, y - RING_GAP, width + 2 * RING_GAP, height + 2 * RING_GAP)


def _rect(classes: str, x: int, y: int, width: int, height: int) -> SafeString:
    markup = '<rect class="{}" x="{}" y="{}" width="{}" height="{}" rx="8"/>'
    return format_html(markup, classes, x, y, width, height)
