"""What allauth asks about passkeys."""

from typing import Any

from allauth.mfa.adapter import DefaultMFAAdapter
from django.utils.translation import gettext_lazy as _

from accounts import site
from accounts.auth import ways_in
from accounts.models import User


class PasskeyAdapter(DefaultMFAAdapter):  # type: ignore[misc]
    error_messages = DefaultMFAAdapter.error_messages | {
        "incorrect_code": _("That passkey did not work. Try again, or use another way."),
    }

    def get_public_key_credential_rp_entity(self) -> dict[str, str]:
        return {"id": site.passkey_domain(), "name": str(_("Solitaire"))}

    def get_public_key_credential_user_entity(self, user: User) -> dict[str, Any]:
        """A device lists it under their name, since they may have no address."""
        return {**super().get_public_key_credential_user_entity(user), "name": user.username}

    def generate_authenticator_name(self, user: User, type: str) -> str:
        return str(_("Passkey {number}").format(number=ways_in.passkeys(user).count() + 1))
