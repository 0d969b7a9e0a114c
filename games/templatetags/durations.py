from django import template
from django.utils.translation import gettext as _

register = template.Library()


@register.filter
def clock(seconds: int) -> str:
    """As in 4:07, or 1:04:07."""
    minutes, rest = divmod(seconds, 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )


@register.filter
def hours(seconds: int) -> str:
    """As in 5 h 7 min, rounded up to the minute."""
    whole, minutes = divmod(-(-seconds // 60), 60)
    return _("{hours} h {minutes} min").format(hours=whole, minutes=minutes)
