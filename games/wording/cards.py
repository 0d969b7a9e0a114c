"""The names of cards. A card is the engine's number: 4 * (rank - 1) + suit."""

from games.wording.translation import gettext, pgettext, pgettext_noop
from games.wording.translation import gettext_noop as _

_RANKS = (
    _("ace"),
    _("two"),
    _("three"),
    _("four"),
    _("five"),
    _("six"),
    _("seven"),
    _("eight"),
    _("nine"),
    _("ten"),
    _("jack"),
    _("queen"),
    _("king"),
)
_SUITS = (
    _("{rank} of clubs"),
    _("{rank} of diamonds"),
    _("{rank} of hearts"),
    _("{rank} of spades"),
)
_WITH_ARTICLE = (
    # Translators: A card of this rank inside a sentence. Give as many forms as your language needs,
    # with | between them. A sentence takes the first as {card}, and the second as {card}[2].
    pgettext_noop("ace", "the {card}"),
    pgettext_noop("two", "the {card}"),
    pgettext_noop("three", "the {card}"),
    pgettext_noop("four", "the {card}"),
    pgettext_noop("five", "the {card}"),
    pgettext_noop("six", "the {card}"),
    pgettext_noop("seven", "the {card}"),
    pgettext_noop("eight", "the {card}"),
    pgettext_noop("nine", "the {card}"),
    pgettext_noop("ten", "the {card}"),
    pgettext_noop("jack", "the {card}"),
    pgettext_noop("queen", "the {card}"),
    pgettext_noop("king", "the {card}"),
)
_KINDS = (
    # Translators: These follow "Look for".
    (_("a black two"), _("a red two")),
    (_("a black three"), _("a red three")),
    (_("a black four"), _("a red four")),
    (_("a black five"), _("a red five")),
    (_("a black six"), _("a red six")),
    (_("a black seven"), _("a red seven")),
    (_("a black eight"), _("a red eight")),
    (_("a black nine"), _("a red nine")),
    (_("a black ten"), _("a red ten")),
    (_("a black jack"), _("a red jack")),
    (_("a black queen"), _("a red queen")),
    (_("a black king"), _("a red king")),
)


class Forms(str):
    """A noun in several cases, with | between them. `{card:2}` takes the second."""

    def __format__(self, spec: str) -> str:
        forms = self.split("|")
        return forms[min(int(spec or 1), len(forms)) - 1]


def card_name(card: int) -> str:
    """As in "seven of hearts"."""
    return gettext(_SUITS[card % 4]).format(rank=gettext(_RANKS[card // 4]))


def card_symbol(card: int) -> str:
    """As in "10♥"."""
    return "A23456789TJQK"[card // 4].replace("T", "10") + "♣♦♥♠"[card % 4]


def the_symbol(card: int) -> Forms:
    return Forms(pgettext(*_WITH_ARTICLE[card // 4]).format(card=card_symbol(card)))


def the_name(card: int) -> Forms:
    return Forms(pgettext(*_WITH_ARTICLE[card // 4]).format(card=card_name(card)))


def colour_and_rank(card: int) -> str:
    """The card or its twin, as in "a red seven". It is never an ace."""
    return gettext(_KINDS[card // 4 - 1][card % 4 in (1, 2)])
