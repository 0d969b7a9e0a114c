"""The guide's pages, in reading order."""

from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _


class Page(NamedTuple):
    name: str
    """Of its URL. The masthead marks any name that begins with "guide"."""
    path: str
    template: str
    label: Any


PAGES = (
    Page("guide", "", "first_steps", _("First steps")),
    Page("guide_rules", "rules/", "rules", _("Rules")),
    Page("guide_worked_deal", "worked-deal/", "worked_deal", _("Example")),
    Page("guide_strategy", "strategy/", "strategy", _("Tips")),
    Page("guide_questions", "questions/", "questions", _("Questions")),
    Page("guide_history", "history/", "history", _("History")),
)
