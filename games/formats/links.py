"""This site's deal, challenge and practice links."""

import re
from base64 import urlsafe_b64decode
from urllib.parse import parse_qs

from games.engine.notation import Unreadable, read_draw, read_short_deal
from games.formats.reading import Form, Reading
from games.wording import NotationFault

SIGN = re.compile(r"/(?:deal|challenge|practice|daily)/|/games/[0-9a-f]{8}-|^\W*[a-zA-Z]{52}\W*$")
_CHALLENGE_DRAW = 16
"""Which byte of a challenge's result holds its draw."""


def read(text: str) -> Reading:
    if found := re.search(r"/deal/(\w*)/(\w*)", text):
        return Reading(read_short_deal(found[2]), Form.LINK, read_draw(found[1]))
    if found := re.search(r"/challenge/([a-zA-Z]{52})([\w-]{24})", text, re.ASCII):
        draw = urlsafe_b64decode(found[2])[_CHALLENGE_DRAW]
        return Reading(read_short_deal(found[1]), Form.LINK, read_draw(str(draw)))
    if found := re.fullmatch(r"\W*([a-zA-Z]{52})\W*", text):
        return Reading(read_short_deal(found[1]), Form.LINK)
    raise Unreadable(NotationFault.SHORT_LINK())


def practice_query(text: str) -> tuple[str, int] | None:
    """The deal's text and the draw in a practice link, or None for any other text."""
    query = parse_qs(text.partition("/practice/?")[2].strip("\"'<>.,; \t"))
    if "deal" not in query or "\n" in text:
        return None
    return query["deal"][0], read_draw(query.get("draw", ["1"])[0])
