"""Signing up and in with the site's OpenID Connect provider, and connecting an account to it."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

import requests
from allauth.account.utils import get_next_redirect_url, perform_login
from allauth.account.views import ReauthenticateView
from allauth.socialaccount import forms as allauth_forms
from allauth.socialaccount import views
from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.models import SocialAccount, SocialApp
from allauth.socialaccount.providers.base import AuthProcess
from allauth.socialaccount.providers.openid_connect import views as oidc_views
from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.auth import addresses, proof, provider, ways_in
from accounts.limits import runs_in, spend_by_address
from accounts.models import User
from accounts.names import TAKEN, tidy
from accounts.pages.forms import NAME_WORDING, Worded
from accounts.pages.login import begin_sign_in

_BAD_ANSWERS = (requests.RequestException, KeyError, TypeError, ValueError, AttributeError)
"""What allauth raises when the provider is down, or answers with something else."""


@runs_in("provider")
def leave(request: HttpRequest, provider_id: str) -> HttpResponse:
    """Go to the provider. `process` is what for: allauth's "redirect" is our proof."""
    provider.configured()
    process, onward = request.POST.get("process", ""), get_next_redirect_url(request)
    is_for_member = process in (AuthProcess.CONNECT, AuthProcess.REDIRECT)
    if request.method != "POST" or is_for_member != request.user.is_authenticated:
        return redirect(reverse("account_login", query={"next": onward or "/"}))
    if process == AuthProcess.CONNECT and not proof.is_fresh(request):
        return proof.ask(request, reverse("socialaccount_connections"))
    begin_sign_in(request)
    # For a proof, the provider is asked not to rely on its own session in this browser.
    asks = {"max_age": "0"} if process == AuthProcess.REDIRECT else {}
    try:
        ours = get_adapter().get_provider(request, provider_id)
        return ours.redirect(request, process or AuthProcess.LOGIN, onward, auth_params=asks)  # type: ignore[no-any-return]
    except _BAD_ANSWERS as fault:
        return provider.failed(request, fault, onward)


@runs_in("provider")
def come_back(request: HttpRequest, provider_id: str) -> Any:
    provider.configured()
    spend_by_address(request, "sign-ins")
    try:
        return oidc_views.callback(request, provider_id)
    except (*_BAD_ANSWERS, IntegrityError) as fault:
        return provider.failed(request, fault)


class SignupForm(Worded, allauth_forms.SignupForm):  # type: ignore[misc]
    wording = {"username": NAME_WORDING}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["email"]
        self.email = self.sociallogin.user.email.lower()
        self.is_email_taken = bool(self.email and addresses.owners(self.email))

    def save(self, request: HttpRequest) -> Any:
        if self.is_email_taken:
            self.sociallogin.email_addresses = []
        self.cleaned_data["email"] = "" if self.is_email_taken else self.email
        with transaction.atomic():
            return super().save(request)


class Signup(views.SignupView):  # type: ignore[misc]
    form_class = SignupForm

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if request.user.is_authenticated:
            return redirect("play")
        # The operator may have changed the provider meanwhile.
        with suppress(SocialApp.DoesNotExist):
            if provider.has_just_answered(request):
                return super().dispatch(request, *args, **kwargs)
        again = _("Please sign in with {provider} again. Your games are safe.")
        return provider.turn_back(request, again)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        spend_by_address(request, "sign-ups")
        return super().post(request, *args, **kwargs)

    def form_valid(self, form: SignupForm) -> Any:
        waiting = dict(self.request.session)
        try:
            return super().form_valid(form)
        except IntegrityError:
            self.request.session.update(waiting)
            form.add_error("username", TAKEN)
            return self.form_invalid(form)

    def form_invalid(self, form: SignupForm) -> Any:
        """The account may have been made by this very form, sent a moment ago."""
        made = SocialAccount.objects.filter(uid=self.sociallogin.account.uid).first()
        is_new = made and timezone.now() - made.date_joined < timedelta(minutes=1)
        if is_new and made.user.username == tidy(form.data.get("username", "")):
            onward = self.sociallogin.get_redirect_url(self.request)
            return perform_login(self.request, made.user, redirect_url=onward)
        return super().form_invalid(form)


class Reauthenticate(ReauthenticateView):  # type: ignore[misc]
    """Only the page. Its button leads to the provider."""

    template_name = "socialaccount/reauthenticate.html"
    http_method_names = ["get", "head"]


def connection(request: HttpRequest) -> HttpResponse:
    """Shows a member's account at the provider, and takes it off."""
    name, user = provider.configured().name, request.user
    assert isinstance(user, User)
    theirs = ways_in.connections(user)
    if request.method != "POST":
        return render(request, "socialaccount/connections.html", {"connections": theirs})
    try:
        if named := [each for each in theirs if each.uid == request.POST.get("account")]:
            with ways_in.removing_one(user):
                theirs.filter(pk=named[0].pk).delete()
            gone = _("That {provider} account can no longer sign in here.")
            messages.success(request, gone.format(provider=name))
    except ways_in.LastWayIn as refusal:
        messages.warning(request, str(refusal))
    return redirect("socialaccount_connections")
