"""An account's email address, and the one proposed in its place.

The address is `User.email`. A proposed one counts for nothing until it is confirmed: it may be a
slip of the finger, and a stranger's. Whoever confirms an address is its one owner.
"""

from typing import NamedTuple

from allauth.account.models import EmailAddress
from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet

from accounts.models import User


class Taken(Exception):
    """Another account confirmed the address first."""


class Confirmed(NamedTuple):
    replaced: str
    """The account's former address, if it had another."""
    taken_from: list[User]
    """The other accounts that had given this address, and now have none."""


def is_taken(address: EmailAddress) -> bool:
    """Whether another account has confirmed it."""
    confirmed = EmailAddress.objects.filter(email=address.email, verified=True)
    return bool(confirmed.exclude(user=address.user_id).exists())


def lost(user: User) -> EmailAddress | None:
    """The address that they gave or proposed, if another account then confirmed it."""
    return next(filter(is_taken, proposed(user)), None)


def owners(email: str) -> list[User]:
    """Whoever confirmed this address, or else all who gave it as theirs."""
    given = EmailAddress.objects.filter(email=email.lower())
    confirmed = User.objects.filter(pk__in=given.filter(verified=True).values("user"))
    unconfirmed = Q(email__iexact=email) | Q(pk__in=given.filter(primary=True).values("user"))
    return list(confirmed) or list(User.objects.filter(unconfirmed).order_by("pk"))


def current(user: User) -> EmailAddress | None:
    if not user.email:
        return None
    # An account that an operator made has no row yet.
    return EmailAddress.objects.get_or_create(user=user, email=user.email.lower())[0]


def proposed(user: User) -> QuerySet[EmailAddress]:
    others = EmailAddress.objects.filter(user=user, verified=False, primary=False)
    return others.exclude(email__iexact=user.email)  # type: ignore[no-any-return]


@transaction.atomic
def propose(user: User, email: str) -> tuple[EmailAddress, bool]:
    """Also says whether the proposal is new."""
    user = _locked(user.pk)
    kept = Q(email=user.email.lower()) | Q(pk__in=proposed(user).filter(email=email))
    EmailAddress.objects.filter(user=user).exclude(kept).delete()
    return EmailAddress.objects.get_or_create(user=user, email=email)  # type: ignore[no-any-return]


@transaction.atomic
def withdraw(user: User, email: str) -> None:
    proposed(_locked(user.pk)).filter(email=email).delete()


@transaction.atomic
def confirm(address: EmailAddress) -> Confirmed:
    """Make it this account's address, and no other's."""
    # All are locked in one order, since two of them may confirm at once.
    concerned = User.objects.filter(Q(pk=address.user_id) | Q(email__iexact=address.email))
    locked = list(concerned.select_for_update(no_key=True).order_by("pk"))
    user = User.objects.get(pk=address.user_id)
    address.refresh_from_db()
    replaced = "" if user.email.lower() == address.email.lower() else user.email
    others = EmailAddress.objects.filter(user=user).exclude(pk=address.pk)
    (others if replaced else others.exclude(pk__in=proposed(user))).delete()
    address.verified = address.primary = True
    try:
        address.save()
    except IntegrityError as fault:
        raise Taken from fault
    User.objects.filter(pk=user.pk).update(email=address.email)
    taken_from = [other for other in locked if other != user]
    for other in taken_from:
        # Its row stays, as a proposal, so that their pages can say what became of it.
        EmailAddress.objects.update_or_create(
            user=other, email=address.email, defaults={"primary": False}
        )
        User.objects.filter(pk=other.pk).update(email="")
    return Confirmed(replaced, taken_from)


def _locked(user_id: int) -> User:
    return User.objects.select_for_update(no_key=True).get(pk=user_id)
