from typing import Any

from allauth.account import forms as allauth_forms
from allauth.account.adapter import get_adapter
from allauth.account.fields import EmailField, PasswordField
from allauth.account.models import EmailAddress
from django import forms
from django.db import transaction
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.auth import addresses, passwords, ways_in
from accounts.models import User
from accounts.names import LONGEST_NAME, likenesses, tidy

_NAME_HELP = _("Other players see it on the leaderboard. You can hide it in Settings.")
NAME_WORDING = (_("Name"), _NAME_HELP)
_PASSWORD_HELP = _("Use at least 8 characters. Do not use only digits, or a common password.")
_NEW_PASSWORD = {
    "password1": (_("New password"), _PASSWORD_HELP),
    "password2": (_("New password again"), None),
}


class Worded(forms.Form):
    wording: dict[str, tuple[Any, Any]]
    """Each field's label and help, in place of allauth's. None keeps its help."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, (label, help_text) in self.wording.items():
            field = self.fields[name]
            field.label, field.help_text = label, help_text or field.help_text
            field.widget.attrs.pop("placeholder", None)


class SignupForm(Worded, allauth_forms.SignupForm):  # type: ignore[misc]
    wording = {
        "username": NAME_WORDING,
        "email": (_("Email"), _("Only for resetting your password. It is never shown.")),
        "password1": (_("Password"), _PASSWORD_HELP),
    }

    def validate_unique_email(self, value: str) -> str:
        return _free(value)

    def save(self, request: HttpRequest) -> User:
        # The slow hashing comes first, since SQLite has one write lock for everybody.
        user: User = get_adapter().save_user(request, User(), self, commit=False)
        with transaction.atomic():
            user.save()
            EmailAddress.objects.create(user=user, email=user.email, primary=True)
        return user


class LoginForm(Worded, allauth_forms.LoginForm):  # type: ignore[misc]
    wording = {"login": (_("Name or email"), None), "password": (_("Password"), None)}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].widget.attrs["autocomplete"] = "username"


class ChangePasswordForm(Worded, allauth_forms.ChangePasswordForm):  # type: ignore[misc]
    wording = {"oldpassword": (_("Current password"), None), **_NEW_PASSWORD}

    def clean_oldpassword(self) -> str:
        return _theirs(self.user, self.cleaned_data["oldpassword"])

    def clean_password1(self) -> str:
        password: str = self.cleaned_data["password1"]
        if password == self.cleaned_data.get("oldpassword"):
            raise forms.ValidationError(_("That is your current password. Choose a different one."))
        return password

    def save(self) -> None:
        passwords.replace(
            self.user, self.cleaned_data["password1"], self.cleaned_data["oldpassword"]
        )


class SetPasswordForm(Worded, allauth_forms.SetPasswordForm):  # type: ignore[misc]
    wording = _NEW_PASSWORD


class ProofForm(Worded, allauth_forms.ReauthenticateForm):  # type: ignore[misc]
    wording = {"password": (_("Your password"), None)}


class AskForResetForm(Worded, allauth_forms.ResetPasswordForm):  # type: ignore[misc]
    wording = {"email": (_("Email"), None)}

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"]
        self.users = [user for user in addresses.owners(email) if user.is_active]
        return email


class ResetForm(Worded, allauth_forms.ResetPasswordKeyForm):  # type: ignore[misc]
    wording = _NEW_PASSWORD

    def save(self) -> None:
        ways_in.keep_only_password(self.user)
        super().save()

    def removes_other_ways(self) -> bool:
        return ways_in.passkeys(self.user).exists() or ways_in.connections(self.user).exists()


class AddressForm(Worded):
    email = EmailField(max_length=254)
    password = PasswordField(autocomplete="current-password")
    wording = {
        "email": (_("New address"), None),
        "password": (
            _("Your password"),
            _("So that nobody else at this browser can take your account."),
        ),
    }

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(data)
        self.user = user
        if not user.has_usable_password():
            del self.fields["password"]  # They gave their proof to reach the page.

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"]
        if email == self.user.email.lower():
            raise forms.ValidationError(_("That is your address already."))
        return email if self.user in addresses.owners(email) else _free(email)

    def clean_password(self) -> str:
        return _theirs(self.user, self.cleaned_data["password"])


class NameForm(forms.Form):
    username = forms.CharField(label=_("Name"), max_length=LONGEST_NAME, help_text=_NAME_HELP)

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(data, initial={} if user.name_hidden else {"username": user.username})
        self.user = user

    def clean_username(self) -> str:
        name = tidy(self.cleaned_data["username"])
        hidden = self.user.hidden_names + [self.user.username] * self.user.name_hidden
        if name != self.initial.get("username") and any(
            likenesses(name) & likenesses(each) for each in hidden
        ):
            raise forms.ValidationError(
                _("That looks like the name that was hidden. Choose another.")
            )
        if name != self.user.username:
            get_adapter().clean_username(name, shallow=True)
            if clash := User.objects.name_clash(name, self.user.pk):
                raise forms.ValidationError(clash)
        return name


def _free(email: str) -> str:
    if addresses.owners(email):
        raise get_adapter().validation_error("email_taken")
    return email


def _theirs(user: User, password: str) -> str:
    if not passwords.is_theirs(user, password):
        raise get_adapter().validation_error("incorrect_password")
    return password
