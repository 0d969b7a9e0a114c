from dataclasses import asdict
from typing import Any

from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.languages import chosen_by, rank_letters
from accounts.models import Player
from accounts.preferences import CHOICES, LOOK_SWITCHES, PLAY_SWITCHES, SWITCHES, time_zones


class SettingsForm(forms.Form):
    """Changes only what the player changed, so one device never undoes another's.

    A page that posts every field adds `was-NAME`, the value that it showed for each.
    """

    def __init__(self, player: Player, data: QueryDict | None = None) -> None:
        current = asdict(player.preferences) | player.chosen
        current |= {"listed": player.listed, "language": chosen_by(player)}
        self.touched = _touched(data or QueryDict())
        super().__init__(None if data is None else current | self.touched, initial=current)
        for name, choices in CHOICES.items():
            coerce: Any = type(next(iter(choices)))
            self.fields[name] = forms.TypedChoiceField(choices=choices, coerce=coerce)
        for name, label in SWITCHES.items():
            self.fields[name] = forms.BooleanField(label=label, required=False)
        self.fields["time_zone"] = forms.ChoiceField(
            label=_("Time zone"), choices=_zone_choices, required=False
        )
        languages = [*settings.LANGUAGES, ("", pgettext("language", "Same as this device"))]
        self.fields["language"] = forms.ChoiceField(choices=languages, required=False)

    def as_shown(self) -> dict[str, str]:
        """Each stored setting as its field would post it."""
        return {
            name: str(value).lower() if isinstance(value, bool) else str(value)
            for name, value in self.initial.items()
        }

    def play_switches(self) -> list[forms.BoundField]:
        return [self[name] for name in PLAY_SWITCHES]

    def look_switches(self) -> list[forms.BoundField]:
        return [self[name] for name in LOOK_SWITCHES]

    def has_local_ranks(self) -> bool:
        return rank_letters() != "J Q K"

    def changes(self) -> dict[str, Any]:
        changed = {key: new for key, new in self.cleaned_data.items() if new != self.initial[key]}
        # For these even the default is stored. Open games of other grades then no longer come up,
        # and a guest's language replaces that of the account which they sign in to.
        return changed | {
            name: self.cleaned_data[name] for name in ("grade", "language") if name in self.touched
        }


def _touched(data: QueryDict) -> dict[str, Any]:
    return {name: value for name, value in data.items() if value != data.get(f"was-{name}")}


def _zone_choices() -> list[tuple[str, str]]:
    zones = [(name, name.replace("_", " ")) for name in sorted(time_zones())]
    return [("", _("Same as this device")), *zones]
