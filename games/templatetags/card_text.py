"""Cards inside sentences."""

import re

from django import template
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString

from accounts.languages import rank_letters
from accounts.preferences import Preferences
from games.engine import PACK, code
from games.wording import card_name, card_symbol

register = template.Library()

_CARDS = {card_symbol(card): card for card in PACK}
_SYMBOL = re.compile("|".join(_CARDS))


@register.filter
def with_cards(text: str, preferences: Preferences) -> SafeString:
    """Draw each card such as 7♥ as a small face. static/js/board/named-cards.js does the same."""
    local = dict(zip("JQK", rank_letters().split(), strict=True)) if preferences.local_ranks else {}

    def face(found: re.Match[str]) -> str:
        card, rank, suit = _CARDS[found[0]], found[0][:-1], found[0][-1]
        # The selector stops a phone from drawing the suit as an emoji.
        markup = '<b class="named" data-suit="{}" role="img" aria-label="{}">{}<i>{}\ufe0e</i></b>'
        return format_html(markup, code(card)[1], card_name(card), local.get(rank, rank), suit)

    return SafeString(_SYMBOL.sub(face, conditional_escape(text)))
