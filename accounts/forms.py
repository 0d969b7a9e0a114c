from dataclasses import asdict
from typing import Any, Self

from django import forms
from django.http import QueryDict

from accounts.models import Player
from accounts.preferences import CHOICES, PLAY_SWITCHES, SWITCHES, time_zones


class SettingsForm(forms.Form):
    """Changes only what the player changed, so one device never undoes another's.

    A page that posts every field adds `was-NAME`, the value that it showed for each.
    """

    def __init__(self, player: Player, data: QueryDict | None = None) -> None:
        current = asdict(player.preferences) | {"listed": player.listed}
        super().__init__(None if data is None else current | _touched(data), initial=current)
        for name, choices in CHOICES.items():
            coerce = type(choices[0][0])
            self.fields[name] = forms.TypedChoiceField(choices=choices, coerce=coerce)
        for name, label in (SWITCHES | {"listed": "Show me on the public board"}).items():
            self.fields[name] = forms.BooleanField(label=label, required=False)
        self.fields["time_zone"] = forms.ChoiceField(choices=_zone_choices, required=False)

    def about(self, kind: str, draw: int) -> Self:
        """Show a table's own kind and draw, which need not be those that the player chose."""
        self.initial.update(kind=kind, draw=draw)
        kinds = dict(CHOICES["kind"]) | {kind: kind.title()}
        self.fields["kind"] = forms.ChoiceField(choices=list(kinds.items()))
        return self

    def as_shown(self) -> dict[str, str]:
        """Each stored setting as its field would post it."""
        return {
            name: str(value).lower() if isinstance(value, bool) else str(value)
            for name, value in self.initial.items()
        }

    def switches(self) -> list[forms.BoundField]:
        return [self[name] for name in SWITCHES]

    def play_switches(self) -> list[forms.BoundField]:
        return [self[name] for name in PLAY_SWITCHES]

    def other_switches(self) -> list[forms.BoundField]:
        return [field for field in self.switches() if field.name not in PLAY_SWITCHES]

    def changes(self) -> dict[str, Any]:
        return {key: new for key, new in self.cleaned_data.items() if new != self.initial[key]}


def _touched(data: QueryDict) -> dict[str, Any]:
    return {name: value for name, value in data.items() if value != data.get(f"was-{name}")}


def _zone_choices() -> list[tuple[str, str]]:
    zones = [(name, name.replace("_", " ")) for name in sorted(time_zones())]
    return [("", "Same as this device"), *zones]
