"""The ways in to an account: a password, passkeys, and an account at the site's provider."""

from collections.abc import Iterator
from contextlib import contextmanager

from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import site
from accounts.models import User


class LastWayIn(Exception):
    def __init__(self) -> None:
        super().__init__(
            _("That is your only way to sign in. Set a password before you remove it.")
        )


def passkeys(user: User) -> QuerySet[Authenticator]:
    return Authenticator.objects.filter(user=user).order_by("pk")  # type: ignore[no-any-return]


def connections(user: User) -> QuerySet[SocialAccount]:
    """Those at today's provider. The site may have had another."""
    provider = site.provider()
    theirs: QuerySet[SocialAccount] = SocialAccount.objects.filter(user=user)
    return theirs.filter(extra_data__issuer=provider.issuer) if provider else theirs.none()


@contextmanager
def removing_one(user: User) -> Iterator[None]:
    """Raises LastWayIn. The member is locked, so that two tabs cannot each remove the other one."""
    with transaction.atomic():
        user = User.objects.select_for_update(no_key=True).get(pk=user.pk)
        usable_passkeys = passkeys(user).count() if site.passkey_domain() else 0
        if user.has_usable_password() + usable_passkeys + connections(user).count() < 2:
            raise LastWayIn
        yield


def keep_only_password(user: User) -> None:
    """For a reset. The others may be on a lost device, or have been added by a stranger."""
    passkeys(user).delete()
    SocialAccount.objects.filter(user=user).delete()
