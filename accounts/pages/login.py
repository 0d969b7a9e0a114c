"""Signing up and signing in with a password."""

from typing import Any

from allauth.account import views
from allauth.account.utils import perform_login
from django.db import IntegrityError
from django.http import HttpRequest

from accounts.limits import spend_by_address
from accounts.models import User
from accounts.names import TAKEN, tidy
from accounts.pages.resubmission import has_password


class Login(views.LoginView):  # type: ignore[misc]
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        spend_by_address(request, "sign-ins")
        return super().post(request, *args, **kwargs)


class Signup(views.SignupView):  # type: ignore[misc]
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        spend_by_address(request, "sign-ups")
        return super().post(request, *args, **kwargs)

    def form_valid(self, form: Any) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:
            form.add_error("username", TAKEN)
            return self.form_invalid(form)

    def form_invalid(self, form: Any) -> Any:
        """The name may be taken by this very form, sent a moment ago."""
        name, email = (tidy(form.data.get(field, "")) for field in ("username", "email"))
        if "\0" not in name + email:
            user = User.objects.filter(username=name, email=email.lower()).first()
            if user and has_password(user, self.request):
                return perform_login(self.request, user, redirect_url=self.get_success_url())
        return super().form_invalid(form)


class Reauthenticate(views.ReauthenticateView):  # type: ignore[misc]
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        spend_by_address(request, "sign-ins")
        return super().post(request, *args, **kwargs)


def begin_sign_in(request: HttpRequest) -> None:
    """For a sign-in in two steps. A guest gets a session for it, which must not last a year."""
    spend_by_address(request, "sign-ins")
    if request.user.is_anonymous:
        request.session.set_expiry(60 * 60)
