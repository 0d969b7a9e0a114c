from django import template

from accounts.auth import addresses
from accounts.models import User

register = template.Library()


@register.inclusion_tag("account/notices.html")
def account_notices(user: object) -> dict[str, object]:
    """What a member should be told of their account: a hidden name, or a lost address."""
    if not isinstance(user, User):
        return {}
    return {"user": user, "lost": None if user.email else addresses.lost(user)}
