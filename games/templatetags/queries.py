from typing import Any
from urllib.parse import urlencode

from django import template

register = template.Library()


@register.simple_tag
def with_query(query: dict[str, Any], name: str, value: object) -> str:
    """Like Django's querystring, for a parameter whose name is a variable."""
    return f"?{urlencode(query | {name: value})}"
