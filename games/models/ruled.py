"""The columns that hold a row's rules, and the names that players know them by."""

from typing import Any

from django.db import models
from django.db.models import F, Q
from django.utils.translation import ngettext

from accounts.preferences import DRAWS
from games.engine import Rules, Scoring

STANDARD_RULES = Q(passes=0, scoring=Scoring.STANDARD.value)
BANK_RULES = Q(passes=F("draw"), scoring=Scoring.VEGAS.value)
RULE_COLUMNS = ("draw", "passes", "scoring")


def columns_of(rules: Rules) -> dict[str, Any]:
    """For a filter, or for a new row."""
    return {"draw": rules.draw, "passes": rules.passes or 0, "scoring": rules.scoring.value}


def rules_from(draw: int, passes: int, scoring: str) -> Rules:
    return Rules(draw, passes or None, Scoring(scoring))


def rules_name(rules: Rules) -> str:
    """As in "Draw 3 · 3 passes". The usual limit of Vegas goes without saying."""
    if not rules.passes or rules.has_bank:
        return str(DRAWS[rules.draw])
    passes = ngettext("{count} pass", "{count} passes", rules.passes).format(count=rules.passes)
    return f"{DRAWS[rules.draw]} · {passes}"


class Ruled(models.Model):
    draw = models.PositiveSmallIntegerField()
    passes = models.PositiveSmallIntegerField(default=0, db_default=0)
    """Times through the stock, or 0 for no limit."""
    scoring = models.CharField(max_length=8, default="standard", db_default="standard")

    class Meta:
        abstract = True

    @property
    def rules(self) -> Rules:
        return rules_from(self.draw, self.passes, self.scoring)
