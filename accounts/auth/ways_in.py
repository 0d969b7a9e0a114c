"""The ways in to an account: a password, passkeys, and an account at the site's provider."""

import hashlib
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


def has_working_passkey(user: User) -> bool:
    """One that was made while the site had another name signs nobody in."""
    ours = hashlib.sha256(site.passkey_domain().encode()).digest()
    return any(each.wrap().authenticator_data.rp_id_hash == ours for each in passkeys(user))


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
        yield
        if not (user.has_usable_password() or has_working_passkey(user) or connections(user)):
            raise LastWayIn


def keep_only_password(user: User) -> None:
    """For a reset. The others may be on a lost device, or have been added by a stranger."""
    passkeys(user).delete()
    SocialAccount.objects.filter(user=user).delete()
