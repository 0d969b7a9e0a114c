"""Which shuffled game a player has chosen, by their settings or in an address."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple, Self

from accounts.preferences import VARIANTS, Preferences
from games.engine import DRAWS, Rules, Unreadable
from games.formats import rules_in_query
from games.models import Kind
from games.models.game import SHUFFLED_KINDS

_QUERY = ("kind", "draw", "passes", "scoring")


def rules_of(draw: int, variant: str) -> Rules:
    """`variant` is one of the settings' VARIANTS."""
    variants = {"p1": Rules(draw, 1), "p3": Rules(draw, 3), "vegas": Rules.vegas(draw)}
    return variants.get(variant, Rules(draw))


class Choice(NamedTuple):
    kind: str
    rules: Rules

    @classmethod
    def of(cls, kind: str, rules: Rules) -> Self:
        """Vegas is always a fair shuffle."""
        return cls(Kind.RANDOM if rules.is_vegas else kind, rules)

    @classmethod
    def preferred(cls, preferences: Preferences) -> Self:
        return cls.of(preferences.kind, rules_of(preferences.draw, preferences.variant))

    @classmethod
    def asked(cls, query: Mapping[str, str], preferences: Preferences) -> Self:
        """A query that names a game has the standard rules unless it names others."""
        kind, draw, passes, scoring = named = [query.get(name, "") for name in _QUERY]
        if not any(named):
            return cls.preferred(preferences)
        rules = Rules(int(draw) if draw in map(str, DRAWS) else preferences.draw)
        with suppress(Unreadable):
            rules = rules_in_query(rules.draw, passes, scoring)
        return cls.of(kind if kind in SHUFFLED_KINDS else preferences.kind, rules)

    def to_query(self) -> dict[str, str]:
        draw, passes, scoring = self.rules
        named = (self.kind, draw, passes, self.rules.is_vegas and scoring)
        return {name: str(value) for name, value in zip(_QUERY, named, strict=True) if value}

    @property
    def variant(self) -> str:
        """As the settings name its rules, or "" for rules that only an address can choose."""
        return next(
            (each for each in VARIANTS if rules_of(self.rules.draw, each) == self.rules), ""
        )
