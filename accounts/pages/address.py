"""Changing an email address, and confirming one."""

from datetime import timedelta

from allauth.account import app_settings
from allauth.account.models import EmailAddress
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _

from accounts import languages
from accounts.auth import addresses, mail, proof
from accounts.limits import spend_on_mail
from accounts.models import User
from accounts.pages.forms import AddressForm


@login_required
def change(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    if proof.is_owed(request):
        return proof.ask(request, request.path)
    form = AddressForm(user, request.POST if "action_add" in request.POST else None)
    current, proposed = addresses.current(user), addresses.proposed(user).last()
    if request.method != "POST" or form.errors:
        context = {"form": form, "current": current, "proposed": proposed}
        context["is_taken"] = proposed and addresses.is_taken(proposed)
        return render(request, "account/email_change.html", context)
    # The buttons name their address, so that a stale page cannot act on a newer one.
    named = [
        each for each in (current, proposed) if each and each.email == request.POST.get("email")
    ]
    if form.is_bound:
        _propose(request, user, form.cleaned_data["email"])
    elif named and "action_remove" in request.POST:
        addresses.withdraw(user, named[0].email)
    elif named and "action_send" in request.POST and not named[0].verified:
        spend_on_mail(request, named[0].email)
        mail.send_link(request, named[0])
    return redirect("account_email")


def _propose(request: HttpRequest, user: User, email: str) -> None:
    spend_on_mail(request, email)
    address, is_new = addresses.propose(user, email)
    if is_new:
        mail.warn(user.email, "email_changing", user)
    mail.send_link(request, address)


def confirm(request: HttpRequest, key: str) -> HttpResponse:
    """Needs no sign-in, and changes none: mail is often opened on another device."""
    age = timedelta(app_settings.EMAIL_CONFIRMATION_EXPIRE_DAYS)
    try:
        address = EmailAddress.objects.get(
            pk=signing.loads(key, salt=app_settings.SALT, max_age=age)
        )
        if request.method == "POST" and not address.verified:
            replaced, taken_from = addresses.confirm(address)
            mail.warn(replaced, "email_changed", address.user)
            for other in taken_from:
                mail.warn(address.email, "email_taken", other)
    except (signing.BadSignature, EmailAddress.DoesNotExist, User.DoesNotExist):
        return render(request, "account/email_confirm.html")
    except addresses.Taken:
        return render(request, "account/email_confirm.html", {"address": address, "taken": True})
    if request.method != "POST":
        translation.activate(languages.of_user(address.user))
        context = {"address": address, "taken": addresses.is_taken(address)}
        return render(request, "account/email_confirm.html", context)
    messages.success(request, _("You have confirmed {address}.").format(address=address.email))
    return redirect("play")
