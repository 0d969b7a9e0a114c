from django import forms

from accounts.preferences import CHOICES
from games.engine import Deck, Unreadable, read_draw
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

    def clean_deal(self) -> Deck:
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
