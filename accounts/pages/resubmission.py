"""Forms that come a second time, or from a page that has gone stale."""

from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views import csrf

from accounts.auth import passwords
from accounts.models import User

_FORM_PAGES = ("/accounts/", "/real-pack/", "/settings/", "/me/delete/")


def has_password(user: User, request: HttpRequest) -> bool:
    """Whether the password that this request would set is set already.

    The first reply, and the session in it, may never have come. The password itself then shows
    that the sender is the account's owner, as it would on the sign-in page.
    """
    password = request.POST.get("password1", "")
    try:
        return bool(password) and passwords.is_theirs(user, password)
    except passwords.TooManyGuesses:
        return False


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Signing in renews the token, which outdates the forms that are open in other tabs."""
    if not (request.path.startswith(_FORM_PAGES) and reason.endswith("from POST incorrect.")):
        return csrf.csrf_failure(request, reason)
    page = request.resolver_match.url_name if request.resolver_match else ""
    if page in ("account_login", "account_signup") and request.user.is_authenticated:
        messages.info(request, _("You are signed in as {name}.").format(name=request.user.username))
    else:
        messages.warning(request, _("That page was out of date. Please try again."))
    onward = request.POST.get("next")
    return redirect(request.path + (f"?{urlencode({'next': onward})}" if onward else ""))
