"""Setting or changing a password, and resetting a forgotten one."""

from contextlib import suppress
from typing import Any

from allauth.account import views
from allauth.account.adapter import get_adapter
from allauth.account.utils import perform_login, url_str_to_user_pk
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import translation
from django.views import View

from accounts import languages
from accounts.auth import mail, passwords, proof
from accounts.limits import spend_by_address, spend_on_mail
from accounts.models import User
from accounts.pages.resubmission import has_password

_RESET_COOKIE = f"{settings.COOKIE_PREFIX}reset"
_ALLAUTH_SESSION_KEY = "_password_reset_key"


class _SafeToRepeat(View):
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if request.method == "POST":
            spend_by_address(request, "password changes")
            if not request.user.is_authenticated:
                # A new password ends the session that set it, so a second send comes from nobody.
                named = User.objects.meant_by(request.POST.get("username", ""))
                if named and _is_repeat(request, named):
                    return _confirm_again(request, named, "settings")
        try:
            return self.respond(request)
        except passwords.Superseded:
            return redirect("account_change_password")

    def respond(self, request: HttpRequest) -> Any:
        return super().dispatch(request)


class Set(_SafeToRepeat, views.PasswordSetView):  # type: ignore[misc]
    def respond(self, request: HttpRequest) -> Any:
        if proof.is_owed(request):
            return proof.ask(request, request.path)
        user = request.user
        if isinstance(user, User) and user.has_usable_password() and _is_repeat(request, user):
            return _confirm_again(request, user, "settings")
        return super().respond(request)


class Change(_SafeToRepeat, views.PasswordChangeView):  # type: ignore[misc]
    def form_invalid(self, form: Any) -> Any:
        # A second send has the former password in its first box. That counted as this form's guess.
        if (
            form.has_error("oldpassword", "incorrect_password")
            and passwords.was_just_replaced(form.user, form.data["oldpassword"])
            and form.user.check_password(form.data.get("password1", ""))
        ):
            return _confirm_again(self.request, form.user, "settings")
        return super().form_invalid(form)


class AskForReset(views.PasswordResetView):  # type: ignore[misc]
    def form_valid(self, form: Any) -> Any:
        spend_on_mail(self.request, form.cleaned_data["email"])
        try:
            return super().form_valid(form)
        except mail.NotSent as fault:
            form.add_error(None, str(fault))
            return self.form_invalid(form)


class Reset(views.PasswordResetFromKeyView):  # type: ignore[misc]
    def dispatch(self, request: HttpRequest, uidb36: str, key: str) -> Any:
        """Keep the link's key in a cookie. allauth keeps it in the session, and so in backups."""
        if kept := request.COOKIES.get(_RESET_COOKIE):
            request.session[_ALLAUTH_SESSION_KEY] = kept
        response = self._respond(request, uidb36, key)
        if kept := request.session.pop(_ALLAUTH_SESSION_KEY, ""):
            folder = reverse("account_reset_password")
            response.set_cookie(
                _RESET_COOKIE,
                kept,
                path=folder,
                secure=settings.HTTPS,
                httponly=True,
                samesite="Lax",
            )
        return response

    def get_form_kwargs(self) -> Any:
        translation.activate(languages.of_user(self.reset_user))
        return super().get_form_kwargs()

    def _respond(self, request: HttpRequest, uidb36: str, key: str) -> Any:
        if request.method != "POST":
            return super().dispatch(request, uidb36, key)
        spend_by_address(request, "password changes")
        try:
            response = super().dispatch(request, uidb36, key)
        except passwords.Superseded:
            return redirect(request.path)
        if not getattr(self, "reset_user", True):
            # The link may have been used up by this very form, sent a moment ago.
            with suppress(ValueError, User.DoesNotExist):
                user = User.objects.get(pk=url_str_to_user_pk(uidb36))
                if _is_repeat(request, user):
                    return _confirm_again(request, user, "play")
        return response


def _is_repeat(request: HttpRequest, user: User) -> bool:
    """Whether this same form has just set the password. Knowing the password does not show that."""
    old = request.POST.get("oldpassword", "")
    return has_password(user, request) and passwords.was_just_replaced(user, old)


def _confirm_again(request: HttpRequest, user: User, onward: str) -> Any:
    """Answer a second send as the first was answered."""
    get_adapter().add_message(request, messages.SUCCESS, "account/messages/password_changed.txt")
    return perform_login(request, user, redirect_url=reverse(onward))
