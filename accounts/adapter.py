import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context as current
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ImproperlyConfigured
from django.http import HttpRequest

from accounts.names import tidy

logger = logging.getLogger(__name__)

_MAIL_FAILED = "accounts.mail_failed"


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_taken": "That name is taken."
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return not settings.CLOSE_SIGNUPS

    def clean_username(self, username: str, shallow: bool = False) -> str:
        return str(super().clean_username(tidy(username), shallow))

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        if "username" in credentials:
            credentials["username"] = tidy(credentials["username"])
        return super().authenticate(request, **credentials)

    def get_client_ip(self, request: HttpRequest) -> str:
        try:
            return str(super().get_client_ip(request))
        except ImproperlyConfigured:
            logger.warning("X-Forwarded-For names fewer proxies than TRUSTED_PROXIES.")
            return str(request.META["REMOTE_ADDR"])

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except Exception:
            # Whatever the mail server does, the account must still work.
            logger.exception("Mail could not be sent. Check EMAIL_URL.")
            current.request.META[_MAIL_FAILED] = True
            messages.warning(current.request, "We could not send you an email. Try again later.")

    def add_message(
        self, request: HttpRequest, level: int, message_template: str = "", *args: Any, **more: Any
    ) -> None:
        claims_mail = (message_template or "").endswith("email_confirmation_sent.txt")
        if not (claims_mail and request.META.get(_MAIL_FAILED)):
            super().add_message(request, level, message_template, *args, **more)
