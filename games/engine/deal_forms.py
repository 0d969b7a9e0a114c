"""Telling which form a deal is written in. docs/interfaces.md lists them."""

import json
import re
from base64 import urlsafe_b64decode
from typing import NamedTuple
from urllib.parse import parse_qs

from games.engine.cards import PACK, Card, Deal, from_letters, rank, suit
from games.engine.layouts import MID_GAME, Form, Written, check_face_down, from_piles, read_layout
from games.engine.text import (
    Unreadable,
    quoted,
    read_cards,
    read_draw,
    whole_pack,
    without_comments,
    words_in,
)

LONGEST_DEAL_TEXT = 2_000
LAST_GREEN_FELT_GAME = 2**32 - 1

DRAW_LINE = re.compile(r"(?im)^[ \t]*(draw[ \t:]*\d)[ \t,;:\r]*$")
# The 3 of "3 H" is a rank.
LEADING_DRAW = re.compile(
    r"""(?ix) \s* "? (draw[ :]*\d | \d\d?(?:\.0+)?) "? (?:(?<=draw\ \d):)? [^\S\n]*?
    ([\t,;|] | [^\S\n](?![\s,;|])) (?![CDHS♣♧♦♢♥♡♠♤](?![0-9A-Z]))"""
)
GREEN_FELT = re.compile(
    r"""(?ix) (?:green[ _-]?felt(?:\.net)?|gf) (?:[\s:#=,-]|klondike|game|deal|number|no\.?|seed)*
    (?P<number>\d{1,3}(?:,\d{3})+(?!\d)|\d+) (?:[\s,(]+ (?P<draw>draw\ ?\d) \)?)?"""
)
_GREEN_FELT_LINK = re.compile(r"(?i)greenfelt\.net/klondike(3?)/?\?(?:\S*&)?game=(\d+)")
_LINK = re.compile(r"/(?:deal|challenge|practice|daily)/|/games/[0-9a-f]{8}-|greenfelt\.net/")
_DIGITS = re.compile(r"(?:\d{3} ?){4}[\d ]*")
_CHALLENGE_DRAW = 16
"""Which byte of a challenge's result holds its draw."""


class Reading(NamedTuple):
    deal: Deal
    form: Form
    draw: int | None = None
    """If the text names one."""


def recognise(text: str) -> Reading:
    text = without_comments(text)
    if len(text) > LONGEST_DEAL_TEXT:
        raise Unreadable(f"A deal can be at most {LONGEST_DEAL_TEXT:,} characters long.")
    named = [read_draw(found) for found in DRAW_LINE.findall(text)]
    text = DRAW_LINE.sub("", text).strip()
    above, _, last = text.rpartition("\n")
    if (lead := LEADING_DRAW.match(last)) and not _has_cards(above) and not digits_in(last):
        named.append(read_draw(lead[1]))
        text = last[lead.end() :]
    deal, form, draw = _read(text)
    return Reading(deal, form, agreed(draw, *named))


def agreed(*draws: int | None) -> int | None:
    named = {draw for draw in draws if draw}
    if len(named) > 1:
        raise Unreadable("This names both Draw 1 and Draw 3. Leave one of them out.")
    return min(named, default=None)


def is_coded(line: str) -> bool:
    """Whether this line stands for a whole deal without spelling its cards out."""
    line = _bare(line)
    is_number = line.isdecimal() or len(digits_in(line)) > 3 * len(PACK) // 2
    is_letters = re.fullmatch("[a-zA-Z]{52}", line)
    return bool(is_number or is_letters or _LINK.search(line) or GREEN_FELT.fullmatch(line))


def digits_in(line: str) -> str:
    """Of a line that holds nothing but Klondike-Solver's digits."""
    plain = " ".join(words_in(line.rpartition(":")[2]))
    return plain.replace(" ", "") if _DIGITS.fullmatch(plain) else ""


def _bare(line: str) -> str:
    return line.strip().strip("\"'<>.,; \t")


def _has_cards(text: str) -> bool:
    return any(Written.of(line).holds_cards for line in text.splitlines())


def _read(text: str) -> Reading:
    if "{" in text:
        return Reading(_solvitaire(text[text.index("{") :]), Form.SOLVITAIRE)
    lines = text.splitlines()
    if link := next((line for line in lines[-1:] if _LINK.search(line)), ""):
        return _linked(_bare(link))
    if _has_cards(text):
        return Reading(*read_layout(text))
    if digits := "".join(map(digits_in, lines)):
        return Reading(_triples(digits), Form.TRIPLES)
    last = _bare(lines[-1]) if lines else ""
    if found := GREEN_FELT.fullmatch(last) or GREEN_FELT.fullmatch(_bare(text)):
        draw = read_draw(found["draw"]) if found["draw"] else None
        return Reading(_green_felt(found["number"].replace(",", "")), Form.GREEN_FELT, draw)
    if re.fullmatch("[a-zA-Z]{52}", last):
        return Reading(read_short_deal(last), Form.LINK)
    if number := re.fullmatch(r"(?i)(?:game|deal|seed|no\.?|[ #:])*(\d+)", last):
        raise Unreadable(
            f"{quoted(number[1])} could be any program's game number. If it is Green Felt's, "
            f"write “Green Felt {number[1][:12]}”."
        )
    return Reading(*read_layout(text))


def read_short_deal(letters: str) -> Deal:
    """The one-letter-a-card form that links use."""
    if not re.fullmatch("[a-zA-Z]{52}", letters):
        raise Unreadable("This link does not hold a whole deal.")
    return whole_pack(from_letters(letters))


def _linked(link: str) -> Reading:
    if found := _GREEN_FELT_LINK.search(link):
        return Reading(_green_felt(found[2]), Form.GREEN_FELT, 3 if found[1] else None)
    if found := re.search(r"/deal/(\w*)/(\w*)", link):
        return Reading(read_short_deal(found[2]), Form.LINK, read_draw(found[1]))
    if found := re.search(r"/challenge/([a-zA-Z]{52})([\w-]{24})", link, re.ASCII):
        draw = urlsafe_b64decode(found[2])[_CHALLENGE_DRAW]
        return Reading(read_short_deal(found[1]), Form.LINK, read_draw(str(draw)))
    query = parse_qs(link.partition("/practice/?")[2])
    if "deal" in query:
        deal, _, draw_named = recognise(query["deal"][0].replace("/practice/", ""))
        return Reading(deal, Form.LINK, draw_named or read_draw(query.get("draw", ["1"])[0]))
    if "greenfelt" in link:
        raise Unreadable("That Green Felt link names no game of Klondike. Give its game number.")
    raise Unreadable("This link does not hold a whole deal.")


def _triples(digits: str) -> Deal:
    if len(digits) != 3 * len(PACK):
        raise Unreadable(
            f"Klondike-Solver writes a deal as 156 digits, and this has {len(digits):,}."
        )
    cards = {f"{rank(card):02}{suit(card) + 1}": card for card in PACK}
    triples = re.findall("...", digits)
    for number, triple in enumerate(triples, 1):
        if triple not in cards:
            raise Unreadable(
                f"Card {number}, {quoted(triple)}, is not a rank from 01 to 13 and a suit from "
                "1 to 4."
            )
    return whole_pack(cards[triple] for triple in triples)


def _green_felt(number: str) -> Deal:
    seed = int(number)
    if not 0 < seed <= LAST_GREEN_FELT_GAME:
        raise Unreadable(f"Green Felt's games run from 1 to {LAST_GREEN_FELT_GAME:,}.")
    cards = sorted(PACK, key=suit)
    for place in list(range(len(cards))) * 7:
        seed = seed * 16807 % (2**31 - 1)
        other = seed % len(cards)
        cards[place], cards[other] = cards[other], cards[place]
    return tuple(reversed(cards))


def _solvitaire(text: str) -> Deal:
    try:
        board, end = json.JSONDecoder().raw_decode(re.sub("[\u201c\u201d]", '"', text))
    except (ValueError, RecursionError) as fault:
        raise Unreadable(f"This looks like JSON, but cannot be read: {fault}.") from None
    if _has_cards(text[end:]):
        raise Unreadable("There are more cards after the JSON. Give one deal at a time.")
    piles = board.get("tableau piles")
    if not isinstance(piles, list) or "stock" not in board:
        raise Unreadable("A deal in JSON needs “tableau piles” and “stock”, as Solvitaire has.")
    if any(
        re.search(r"\d[CDHS]|[AJQKT][CDHS]", json.dumps(board.get(place)), re.IGNORECASE)
        for place in ("waste", "foundation", "foundations")
    ):
        raise Unreadable(MID_GAME)
    deal = from_piles([_listed(pile) for pile in piles], _listed(board["stock"])[::-1])
    names = [name for pile in piles for name in pile]
    if not all(down := [name[-1].islower() for name in names]):
        marked = [name for name, is_down in zip(names, down, strict=True) if is_down]
        check_face_down(deal, _listed(marked))
    return deal


def _listed(names: object) -> list[Card]:
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise Unreadable('In JSON, each pile and the stock is a list of cards, as in ["2c", "8C"].')
    return read_cards("".join(words_in(name)) for name in names)
