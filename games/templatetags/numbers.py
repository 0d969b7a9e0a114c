"""Numbers as the player's language writes them."""

from django import template
from django.utils.translation import gettext as _

from games.wording.translation import number

register = template.Library()


@register.filter
def signed(points: int) -> str:
    if not points:
        return "0"
    # Translators: Right-to-left languages begin these with U+200E, to keep the sign on the left.
    pattern = _("+{number}") if points > 0 else _("−{number}")  # noqa: RUF001
    return pattern.format(number=number(abs(points)))


@register.filter
def percent(value: object) -> str:
    return _("{number}%").format(number=value)
