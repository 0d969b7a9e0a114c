"""Checking and replacing passwords. Every guess at one, on any page, comes through here."""

from collections.abc import Callable
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts.auth import addresses
from accounts.limits import Allowance
from accounts.models import User
from accounts.names import likenesses


class TooManyGuesses(ValidationError):
    def __init__(self) -> None:
        super().__init__(_("Too many wrong passwords. Try again in five minutes."))


class Superseded(Exception):
    """Another request gave the account a different password first."""


def identify(login: str, password: str) -> User | None:
    """The account with this name or address, if this is its password."""
    users = addresses.owners(login) if "@" in login else []
    if not users and (named := User.objects.meant_by(login)):
        users = [named]
    if not users:
        # As slow and as limited as a real account, so that neither tells which addresses have one.
        _guess(min(likenesses(login.casefold())), lambda: not make_password(password))
    return next((user for user in users if is_theirs(user, password)), None)


def is_theirs(user: User, password: str) -> bool:
    return _guess(user.pk, lambda: user.check_password(password))


def replace(user: User, password: str, old: str = "") -> None:
    """Set a new password. `old` is the one that the form gave, and a reset gives none.

    Two requests for one new password agree on its hash, so neither signs the other out.
    """
    hashed = make_password(password)
    with transaction.atomic():
        replaced = User.objects.filter(pk=user.pk, password=user.password).update(password=hashed)
        if replaced:
            _recent_change(hashed, old).take()
        # Whoever knew the old password may have begun to move the account's address.
        addresses.proposed(user).delete()
    user.refresh_from_db()
    if not replaced and not user.check_password(password):
        raise Superseded
    _wrong_guesses(user.pk).forget()


def was_just_replaced(user: User, old: str = "") -> bool:
    """Whether the password was set within the hour, by a form that gave `old`."""
    return _recent_change(user.password, old).is_spent()


def _recent_change(hashed: str, old: str) -> Allowance:
    # Keyed with the secret key, so a copy of the database says nothing of the old password.
    mark = salted_hmac("accounts.password_change", f"{hashed} {old}", algorithm="sha256")
    return Allowance(f"password change {mark.hexdigest()}", 1, timedelta(hours=1))


def _guess(at: object, is_right: Callable[[], bool]) -> bool:
    wrong = _wrong_guesses(at)
    if wrong.is_spent():
        raise TooManyGuesses
    right = is_right()
    # Asked again, so that guesses made all at once learn no more than guesses made in turn.
    if wrong.is_spent() if right else not wrong.take():
        raise TooManyGuesses
    return right


def _wrong_guesses(at: object) -> Allowance:
    return Allowance(f"wrong passwords {at}", 10, timedelta(minutes=5))
