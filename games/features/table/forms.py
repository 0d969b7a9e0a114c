from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.preferences import CHOICES
from games.engine import Deck, Rules, Unreadable, read_draw
from games.features.play.choice import rules_of
from games.formats import Form, Reading, recognise, rules_in_query

READ_AS = {
    Form.DEALING_ORDER: _("We read this as 52 cards in dealing order."),
    Form.ROWS: _("We read each line as a row of the table."),
    Form.PILES: _("We read this as seven piles, bottom card first, and the stock."),
    Form.PYSOL: _("We read this as a deal from PySolFC or fc-solve."),
    Form.SOLVITAIRE: _("We read this as a deal from Solvitaire or lonelybot."),
    Form.TRIPLES: _("We read this as a deal from Klondike-Solver or MinimalKlondike."),
    Form.GREEN_FELT: _("We read this as a Green Felt game number."),
    Form.LINK: _("We read this as a link to a deal."),
}


class PracticeForm(forms.Form):
    deal = forms.CharField(
        label=_("The deal"),
        required=False,
        widget=forms.Textarea(
            {"rows": 8, "dir": "ltr", "spellcheck": "false", "autocapitalize": "characters"}
        ),
        help_text=_("Write cards like 7H or Q♠. C is ♣, D is ♦, H is ♥, S is ♠ and T is 10."),
    )
    draw = forms.CharField(
        required=False, initial=1, widget=forms.RadioSelect(choices=CHOICES["draw"])
    )

    variant = forms.CharField(
        required=False, initial="standard", widget=forms.RadioSelect(choices=CHOICES["variant"])
    )

    reading: Reading
    rules: Rules
    """Both once the form is valid."""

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

    def clean(self) -> None:
        """A link names `passes` and `scoring`, where the form has one choice for both."""
        if self.errors:
            return
        draw = self.reading.draw or self.cleaned_data["draw"]
        named = self.data.get("passes", ""), self.data.get("scoring", "")
        try:
            usual = (
                rules_in_query(draw, *named)
                if any(named)
                else rules_of(draw, self.cleaned_data["variant"])
            )
        except Unreadable as fault:
            raise forms.ValidationError({"variant": str(fault)}) from fault
        self.rules = self.reading.rules_or(usual)
