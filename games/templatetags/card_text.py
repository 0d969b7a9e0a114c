"""Cards and points inside sentences."""

import re

from django import template
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString

from games.engine import PACK, code
from games.wording import card_name, card_symbol
from games.wording.translation import number

register = template.Library()

_CARDS = {card_symbol(card): card for card in PACK}
_SYMBOL = re.compile("|".join(_CARDS))


@register.filter
def with_cards(text: str) -> SafeString:
    """Draw each card such as 7♥ as a small face. static/js/board/named-cards.js does the same."""
    return SafeString(_SYMBOL.sub(_face, conditional_escape(text)))


def _face(found: re.Match[str]) -> str:
    card, rank, suit = _CARDS[found[0]], found[0][:-1], found[0][-1]
    # The selector stops a phone from drawing the suit as an emoji.
    markup = '<b class="named" data-suit="{}" role="img" aria-label="{}">{}<i>{}\ufe0e</i></b>'
    return format_html(markup, code(card)[1], card_name(card), rank, suit)


@register.filter
def signed(points: int) -> str:
    if not points:
        return "0"
    return ("+" if points > 0 else "\N{MINUS SIGN}") + number(abs(points))
