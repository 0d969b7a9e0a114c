from dataclasses import asdict
from typing import Any

from django import forms
from django.http import QueryDict

from accounts.models import Player
from accounts.pages.forms import SignupForm as SignupForm
from accounts.preferences import CHOICES, SWITCHES, time_zones


class SettingsForm(forms.Form):
    """Changes only the settings that were sent, so one device never undoes another's."""

    def __init__(self, player: Player, data: QueryDict | None = None) -> None:
        current = asdict(player.preferences) | {"listed": player.listed}
        super().__init__(current | data.dict() if data is not None else None, initial=current)
        for name, choices in CHOICES.items():
            coerce = type(choices[0][0])
            self.fields[name] = forms.TypedChoiceField(choices=choices, coerce=coerce)
        for name, label in (SWITCHES | {"listed": "Show me on the public board"}).items():
            self.fields[name] = forms.BooleanField(label=label, required=False)
        self.fields["time_zone"] = forms.ChoiceField(choices=_zone_choices, required=False)

    def switches(self) -> list[forms.BoundField]:
        return [self[name] for name in SWITCHES]

    def changes(self) -> dict[str, Any]:
        return {key: new for key, new in self.cleaned_data.items() if new != self.initial[key]}


def _zone_choices() -> list[tuple[str, str]]:
    zones = [(name, name.replace("_", " ")) for name in sorted(time_zones())]
    return [("", "Same as this device"), *zones]
