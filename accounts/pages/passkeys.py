"""Adding, naming and removing passkeys, and signing in with one."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account.mixins import NextRedirectMixin
from allauth.account.utils import get_next_redirect_url
from allauth.mfa.adapter import get_adapter
from allauth.mfa.webauthn import forms as allauth_forms
from allauth.mfa.webauthn import views
from django import forms
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _
from fido2.webauthn import AuthenticationResponse, RegistrationResponse

from accounts import site
from accounts.auth import ways_in
from accounts.limits import Limit, spend
from accounts.pages.login import begin_sign_in

MOST_PASSKEYS = 20


def where_they_work(view: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> Any:
        if not site.has_passkeys(request):
            messages.warning(request, _("Passkeys do not work at this address of the site."))
            return redirect("settings")
        return view(request, **kwargs)

    return guarded


def _name_field(*, required: bool) -> forms.CharField:
    label, help_text = _("Name of the passkey"), _("For example, the name of this device.")
    return forms.CharField(label=label, max_length=40, required=required, help_text=help_text)


class _AnswerField(forms.JSONField):
    """A device's answer. allauth does not catch what its parser raises for a missing part."""

    widget = forms.HiddenInput

    def __init__(self, kind: type[AuthenticationResponse | RegistrationResponse]) -> None:
        super().__init__()
        self.kind = kind

    def validate(self, value: Any) -> None:
        super().validate(value)
        try:
            self.kind.from_dict(value)
        except (KeyError, TypeError, ValueError) as fault:
            raise get_adapter().validation_error("incorrect_code") from fault


class LoginForm(allauth_forms.LoginWebAuthnForm):  # type: ignore[misc]
    credential = _AnswerField(AuthenticationResponse)


class ProofForm(allauth_forms.ReauthenticateWebAuthnForm):  # type: ignore[misc]
    credential = _AnswerField(AuthenticationResponse)


class AddForm(allauth_forms.AddWebAuthnForm):  # type: ignore[misc]
    credential = _AnswerField(RegistrationResponse)
    name = _name_field(required=False)
    # Ours always stand in for the password, so the device must check who holds it.
    passwordless = forms.BooleanField(initial=True, disabled=True, widget=forms.HiddenInput)

    def clean(self) -> Any:
        if ways_in.passkeys(self.user).count() >= MOST_PASSKEYS:
            full = _("You can have {count} passkeys. Remove one first.")
            raise forms.ValidationError(full.format(count=MOST_PASSKEYS))
        return super().clean()


class RenameForm(allauth_forms.EditWebAuthnForm):  # type: ignore[misc]
    name = _name_field(required=True)


class Add(NextRedirectMixin, views.AddWebAuthnView):  # type: ignore[misc]
    form_class = AddForm

    def get_context_data(self, **kwargs: Any) -> Any:
        return super().get_context_data(**kwargs) | kwargs  # allauth's drops the checked form.

    def get_success_url(self) -> Any:
        return self.get_next_url() or reverse_lazy("mfa_list_webauthn")

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        spend(request, Limit.CHANGES)
        return super().post(request, *args, **kwargs)

    def form_invalid(self, form: AddForm) -> Any:
        """It may have been added by this very form, sent a moment ago."""
        stored = (each.data["credential"] for each in ways_in.passkeys(form.user))
        if form.cleaned_data.get("credential") in stored:
            return redirect(self.get_success_url())
        return super().form_invalid(form)


class _OfOnePasskey:
    def dispatch(self: Any, request: HttpRequest, **kwargs: Any) -> Any:
        """Another tab may have removed it."""
        try:
            return super().dispatch(request, **kwargs)  # type: ignore[misc]
        except Http404:
            return redirect(self.success_url)


class Rename(_OfOnePasskey, views.EditWebAuthnView):  # type: ignore[misc]
    form_class = RenameForm


class Remove(_OfOnePasskey, views.RemoveWebAuthnView):  # type: ignore[misc]
    def form_valid(self, form: Any) -> Any:
        try:
            with ways_in.removing_one(self.request.user):
                self.get_queryset().filter(pk=self.object.pk).delete()
            messages.success(self.request, _("The passkey is removed."))
        except ways_in.LastWayIn as refusal:
            messages.warning(self.request, str(refusal))
        return redirect(self.success_url)


class Login(views.LoginWebAuthnView):  # type: ignore[misc]
    form_class = LoginForm

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        begin_sign_in(request)
        return super().dispatch(request, *args, **kwargs)

    def form_invalid(self, form: Any) -> HttpResponse:
        super().form_invalid(form)
        return redirect_to_login(get_next_redirect_url(self.request) or "/")


class Reauthenticate(views.ReauthenticateWebAuthnView):  # type: ignore[misc]
    form_class = ProofForm

    def form_invalid(self, form: Any) -> HttpResponse:
        super().form_invalid(form)
        return redirect(self.passthrough_next_url(self.request.path))
