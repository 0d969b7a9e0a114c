"""What allauth asks about signing in with an OpenID Connect provider."""

import hashlib
import logging
import time
from typing import Any

from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from allauth.socialaccount.providers.base import AuthError, AuthProcess
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from accounts import site
from accounts.auth import proof

logger = logging.getLogger(__name__)

_ANSWERED_AT, _TO_CHOOSE_A_NAME = "provider_answered_at", 15 * 60


def configured() -> site.Provider:
    if provider := site.provider():
        return provider
    raise Http404


class ProviderAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def populate_user(
        self, request: HttpRequest, sociallogin: SocialLogin, data: dict[str, Any]
    ) -> Any:
        """Keep only who they are. A real name is not even suggested, since ours are public."""
        account, issuer = sociallogin.account, configured().issuer
        # Another provider may give the same id to somebody else.
        account.uid = hashlib.sha256(f"{issuer} {account.uid}".encode()).hexdigest()
        user = super().populate_user(request, sociallogin, {"email": data.get("email")})
        account.extra_data = {"issuer": issuer, "email": user.email}
        return user

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        # A new member's sign-in waits in the session, and so in backups.
        sociallogin.token = None
        sociallogin.state.pop("id_token", None)
        match sociallogin.state.get("process"):
            case AuthProcess.REDIRECT:
                _take_as_proof(request, sociallogin)
            case AuthProcess.CONNECT if not proof.is_fresh(request):
                # allauth would keep it, and finish it at any later proof.
                late = _("That took too long, so {provider} is not connected. Please try again.")
                raise ImmediateHttpResponse(turn_back(request, late))
            case _:
                request.session[_ANSWERED_AT] = time.time()

    def on_authentication_error(
        self, request: HttpRequest, provider: Any, error: Any = None, **details: Any
    ) -> None:
        state = details["extra_context"].get("state")
        if state is None:
            cause = _("That sign-in with {provider} is out of date. Please try again.")
        elif error == AuthError.CANCELLED:
            cause = _("You did not sign in with {provider}. Nothing has changed.")
        else:
            fault = details.get("exception") or request.GET.get("error")
            raise ImmediateHttpResponse(failed(request, fault, state.get("next")))
        raise ImmediateHttpResponse(turn_back(request, cause, state and state.get("next")))


def _take_as_proof(request: HttpRequest, sociallogin: SocialLogin) -> None:
    if not (sociallogin.is_existing and sociallogin.user == request.user):
        other = _("That {provider} account is not the one that you use here.")
        raise ImmediateHttpResponse(turn_back(request, other))
    proof.accept(request)


def has_just_answered(request: HttpRequest) -> bool:
    """A sign-up that was left at a shared computer must not wait there for a stranger."""
    return bool(time.time() - request.session.get(_ANSWERED_AT, 0) < _TO_CHOOSE_A_NAME)


def failed(request: HttpRequest, fault: object, onward: str | None = None) -> HttpResponse:
    logger.warning("The provider failed or refused. Check the OIDC_ settings. %.300r", fault)
    cause = _("We could not sign you in with {provider}. Nothing has changed. Try again later.")
    return turn_back(request, cause, onward)


def turn_back(request: HttpRequest, cause: str, onward: str | None = None) -> HttpResponse:
    messages.warning(request, cause.format(provider=configured().name))
    if request.user.is_authenticated:
        return redirect("settings")
    return redirect_to_login(onward or "/")
