from typing import Any

from allauth.account.adapter import get_adapter
from django import forms
from django.http import HttpRequest, QueryDict

from accounts.models import User
from accounts.preferences import CHOICES
from games.engine import Deal, Unreadable, read_draw
from games.formats import Reading, recognise


class PracticeForm(forms.Form):
    deal = forms.CharField(
        label="The deal",
        required=False,
        widget=forms.Textarea({"rows": 8, "spellcheck": "false", "autocapitalize": "characters"}),
        help_text="Write cards like 7H, 10s or Q♠, with spaces or commas between.",
    )
    draw = forms.CharField(
        required=False, initial=1, widget=forms.RadioSelect(choices=CHOICES["draw"])
    )

    reading: Reading
    """Once the form is valid."""

    def clean_deal(self) -> Deal:
        try:
            self.reading = recognise(self.cleaned_data["deal"])
        except Unreadable as fault:
            raise forms.ValidationError(str(fault)) from fault
        return self.reading.deal

    def clean_draw(self) -> int:
        try:
            return read_draw(self.cleaned_data["draw"] or "1")
        except Unreadable as fault:
            raise forms.ValidationError(str(fault)) from fault


class DeleteForm(forms.Form):
    """An account gives its password; a guest ticks a box."""

    def __init__(self, request: HttpRequest, user: User | None, data: QueryDict | None) -> None:
        super().__init__(data)
        self.request, self.user = request, user
        if user:
            widget = forms.PasswordInput({"autocomplete": "current-password"})
            self.fields["password"] = forms.CharField(widget=widget, strip=False)
        else:
            self.fields["sure"] = forms.BooleanField(label="Yes, delete my games")

    def clean_password(self) -> Any:
        assert self.user
        password = self.cleaned_data["password"]
        # Through allauth, which limits the guesses.
        if not get_adapter().authenticate(
            self.request, username=self.user.username, password=password
        ):
            raise forms.ValidationError("That is not your password.")
        return password
