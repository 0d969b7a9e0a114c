"""Cards and changes of chance, as a review prints them."""

import re

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString

from games.engine import PACK, code, name
from games.engine.cards import symbol

register = template.Library()

# The selector stops a phone from drawing the suit as an emoji.
_MARKUP = {
    symbol(card): f'<b data-suit="{code(card)[1]}" role="img" aria-label="{name(card)}">'
    f"{symbol(card)}\ufe0e</b>"
    for card in PACK
}
_CARD = re.compile("|".join(_MARKUP))


@register.filter
def with_cards(text: str) -> SafeString:
    return SafeString(_CARD.sub(lambda found: _MARKUP[found[0]], escape(text)))


@register.filter
def signed(points: int) -> str:
    return f"{points:+}".replace("-", "\N{MINUS SIGN}") if points else "0"
