from typing import Any

from allauth.account.adapter import get_adapter
from django import forms
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from accounts.models import User


class DeleteForm(forms.Form):
    """A member gives their password. One who has none, and a guest, tick a box."""

    def __init__(self, request: HttpRequest, user: User | None, data: QueryDict | None) -> None:
        super().__init__(data)
        self.request, self.user = request, user
        if user and user.has_usable_password():
            widget = forms.PasswordInput({"autocomplete": "current-password"})
            self.fields["password"] = forms.CharField(
                label=_("Password"), widget=widget, strip=False
            )
        else:
            label = _("Yes, delete my account") if user else _("Yes, delete my games")
            self.fields["sure"] = forms.BooleanField(label=label)

    def clean_password(self) -> Any:
        assert self.user
        password = self.cleaned_data["password"]
        # Through allauth, which limits the guesses.
        if not get_adapter().authenticate(
            self.request, username=self.user.username, password=password
        ):
            raise forms.ValidationError(_("That is not your password."))
        return password
