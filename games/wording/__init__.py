"""Every sentence of the engine, the hints and the review, each whole and under a code.

It needs no Django, and speaks English until `use` gives it translations.
"""

from games.wording.cards import card_name, card_symbol
from games.wording.hints import HintText, MoveText, PastMoveText, ReasonText
from games.wording.news import News
from games.wording.refusals import NotationFault, Refusal
from games.wording.review import HarmText, ReviewText
from games.wording.tables import TableFault, TableText
from games.wording.text import Text, paragraph
from games.wording.themes import ThemeAdvice, ThemeHabit, ThemeName
from games.wording.translation import gettext, ngettext, use
