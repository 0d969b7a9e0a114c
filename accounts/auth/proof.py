"""Whether a member has just shown who they are, by any of their ways in."""

import time
from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account import app_settings
from allauth.account.adapter import get_adapter
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

_PROVED_AT = "proved_at"
_TO_FILL_IN = 10 * 60
"""Seconds more for sending a form than for opening it."""


def note(request: HttpRequest) -> None:
    request.session[_PROVED_AT] = time.time()


def accept(request: HttpRequest) -> None:
    """For a proof that was asked for. Signing in is only noted."""
    note(request)
    messages.success(request, _("Thank you. You can go on now."))


def is_fresh(request: HttpRequest) -> bool:
    age = time.time() - request.session.get(_PROVED_AT, 0)
    grace = _TO_FILL_IN if request.method == "POST" else 0
    return bool(age < app_settings.REAUTHENTICATION_TIMEOUT + grace)


def ask(request: HttpRequest, onward: str) -> HttpResponse:
    """Lead to a proof, and then onward."""
    if request.method == "POST":
        messages.warning(
            request, _("Nothing has changed yet. After this step, send the form again.")
        )
    methods = get_adapter().get_reauthentication_methods(request.user)
    return redirect_to_login(onward, methods[0]["url"] if methods else "account_no_proof")


def required(view: Callable[..., Any]) -> Callable[..., Any]:
    """allauth's own decorator would keep a posted form, with any password in it, in the session."""

    @login_required
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not is_fresh(request):
            return ask(request, request.get_full_path())
        return view(request, *args, **kwargs)

    return guarded


def is_owed(request: HttpRequest) -> bool:
    """For the forms that ask for a password. A member who has none gives their proof first."""
    user = request.user
    return user.is_authenticated and not user.has_usable_password() and not is_fresh(request)
