"""This site's deal, challenge and practice links."""

import re
from base64 import urlsafe_b64decode
from urllib.parse import parse_qsl

from games.engine.notation import Unreadable, read_draw, read_passes, read_scoring, read_short_deal
from games.engine.ruleset import CODE, Rules
from games.formats.reading import Form, Reading
from games.wording import NotationFault

SIGN = re.compile(r"/(?:deal|challenge|practice|daily)/|/games/[0-9a-f]{8}-|^\W*[a-zA-Z]{52}\W*$")
_CHALLENGE_RULES = 16
"""Which byte of a challenge's result holds its rules."""


def read(text: str) -> Reading:
    if found := re.search(r"/deal/(\w*)/(\w*)", text):
        return Reading(read_short_deal(found[2]), Form.LINK, _rules_in(found[1]))
    if found := re.search(r"/challenge/([a-zA-Z]{52})([\w-]{24})", text, re.ASCII):
        rules = Rules.from_byte(urlsafe_b64decode(found[2])[_CHALLENGE_RULES])
        return Reading(read_short_deal(found[1]), Form.LINK, _rules_in(rules.code))
    if found := re.fullmatch(r"\W*([a-zA-Z]{52})\W*", text):
        return Reading(read_short_deal(found[1]), Form.LINK)
    raise Unreadable(NotationFault.SHORT_LINK())


def _rules_in(code: str) -> Rules:
    return Rules.from_code(code) if re.fullmatch(CODE, code) else Rules(read_draw(code))


def rules_in_query(draw: int, passes: str, scoring: str) -> Rules:
    """On the site, Vegas has its usual limit unless another is named."""
    rules = Rules(draw, read_passes(passes), read_scoring(scoring))
    return Rules.vegas(draw) if rules.is_vegas and not rules.passes else rules


def practice_query(text: str) -> tuple[str, Rules] | None:
    """The deal's text and the rules in a practice link, or None for any other text."""
    query = dict(parse_qsl(text.partition("/practice/?")[2].strip("\"'<>.,; \t")))
    if "deal" not in query or "\n" in text:
        return None
    draw = read_draw(query.get("draw", "1"))
    return query["deal"], rules_in_query(draw, query.get("passes", ""), query.get("scoring", ""))
