"""The mails about an address, and what the page then says of them."""

from contextlib import suppress
from datetime import timedelta

from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import site
from accounts.limits import Allowance
from accounts.models import User


class NotSent(Exception):
    def __init__(self) -> None:
        super().__init__(_("We could not send you an email. Try again later."))


def send_link(request: HttpRequest, address: EmailAddress) -> None:
    if site.mail(request) == "off":
        messages.info(request, _("This site cannot send email, so your address is not confirmed."))
        return
    lately = Allowance(f"links {address.pk}", 1, timedelta(minutes=3))
    if lately.is_spent():
        said = _("We sent a link to {address} a moment ago. Give it three minutes to arrive.")
        _say(request, said.format(address=address.email))
        return
    try:
        address.send_confirmation(request)
    except NotSent as fault:
        messages.warning(request, str(fault))
    else:
        lately.take()
        _say(request, _("We have sent you a link to confirm your email address."))


def _say(request: HttpRequest, sent: str) -> None:
    printed = _("This site sends no mail, so the link to confirm your address went to its log.")
    messages.info(request, printed if site.mail(request) == "printed" else sent)


def warn(email: str, about: str, user: User) -> None:
    """Tell an address what is happening to its account. Failing to holds nothing up."""
    if email:
        with suppress(NotSent):
            get_adapter().send_mail(f"account/email/{about}", email, {"user": user})
