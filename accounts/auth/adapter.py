import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from accounts import languages, site
from accounts.auth import addresses, mail, passwords, proof, ways_in
from accounts.models import User
from accounts.names import TAKEN, tidy

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_taken": TAKEN,
        "email_taken": _("That address already has an account."),
        "username_password_mismatch": _("The name or the password is wrong."),
        "email_password_mismatch": _("The address or the password is wrong."),
        "incorrect_password": _("That is not your password."),
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return not settings.CLOSE_SIGNUPS

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name = str(super().clean_username(tidy(username), shallow=True))
        if not shallow and (clash := User.objects.name_clash(name)):
            raise ValidationError(clash)
        return name

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        login = credentials.get("email") or credentials["username"]
        return passwords.identify(login, credentials["password"])

    def reauthenticate(self, user: User, password: str) -> bool:
        return passwords.is_theirs(user, password)

    def set_password(self, user: User, password: str) -> None:
        passwords.replace(user, password)

    def get_login_stages(self) -> list[str]:
        """None. allauth's would ask for a passkey after every password."""
        return []

    def post_login(self, request: HttpRequest, user: User, *, signup: bool, **more: Any) -> Any:
        response = super().post_login(request, user, signup=signup, **more)
        proof.note(request)
        request.session.set_expiry(None)
        if signup:
            _welcome(request, user)
        return response

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str | None = None,
        *rest: Any,
        **more: Any,
    ) -> None:
        if message_template == "account/messages/logged_out.txt":
            languages.follow(request, None)  # It is read on the new guest's page.
        super().add_message(request, level, message_template, *rest, **more)

    def is_reauthentication_required(self, **_options: Any) -> bool:
        return not proof.is_fresh(self.request)

    def get_reauthentication_methods(self, user: User) -> list[dict[str, str]]:
        methods: dict[str, object] = {}
        if user.has_usable_password():
            methods["account_reauthenticate"] = _("Use your password")
        if site.has_passkeys(self.request) and ways_in.has_working_passkey(user):
            methods["mfa_reauthenticate_webauthn"] = _("Use a passkey")
        if (provider := site.provider()) and ways_in.connections(user).exists():
            methods["provider_proof"] = _("Use {provider}").format(provider=provider.name)
        return [
            {"id": name, "url": reverse(name), "description": str(description)}
            for name, description in methods.items()
        ]

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("settings")

    def get_client_ip(self, request: HttpRequest) -> str:
        try:
            return str(super().get_client_ip(request))
        except ImproperlyConfigured:
            logger.warning("X-Forwarded-For names fewer proxies than TRUSTED_PROXIES.")
            return str(request.META["REMOTE_ADDR"])

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return site.address(request) + reverse(
            "account_confirm_email", args=[emailconfirmation.key]
        )

    def get_reset_password_from_key_url(self, key: str) -> str:
        path = reverse("account_reset_password_from_key", args=key.split("-", 1))
        return site.address(self.request) + path

    def format_email_subject(self, subject: str) -> str:
        return _("Solitaire: {subject}").format(subject=subject)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        if site.mail(self.request) == "off":
            return
        language = languages.of_user(context.get("user"))
        context = context | {"site_address": site.address(self.request)}
        try:
            with translation.override(language):
                super().send_mail(template_prefix, email, context)
        except Exception as fault:
            # Whatever the mail server does, the account must still work.
            logger.exception("Mail could not be sent. Check EMAIL_URL.")
            raise mail.NotSent from fault


def _welcome(request: HttpRequest, user: User) -> None:
    if (address := addresses.current(user)) and not address.verified:
        mail.send_link(request, address)
    if site.has_passkeys(request):
        offer = _("A passkey lets you sign in with your fingerprint, face or screen lock.")
        messages.info(request, offer, extra_tags="passkey")
