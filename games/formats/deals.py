"""Reads one deal: sets its title and its draw aside, and gives the rest to its form's reader."""

import re

from games.engine.notation import Unreadable, read_draw
from games.engine.ruleset import Rules
from games.formats import green_felt, klondike_solver, layouts, links, solvitaire, titles
from games.formats.labels import count_cards, holds_cards, is_card, words
from games.formats.reading import Form, Reading, one_draw
from games.formats.text_lines import without_comment
from games.wording import gettext as _

LONGEST_DEAL = 2_000

DRAW_LINE = re.compile(r"(?i)\W*(draw[\s:,;=]*\d+)\W*")
_DRAW_IN_FRONT = re.compile(
    r"""(?ix) [\s,;|]* ["']? (draw[ :]*\d:? | \d\d?(?:\.0+)?) ["']?
    ([ ,;]*\t | [^\S\t]*[,;|] | [^\S\t]+)"""
)
_CODES = (solvitaire, green_felt, links, klondike_solver)
"""The forms that do not list cards. Each has a SIGN that marks it, and a strict `read`."""


def recognise(text: str) -> Reading:
    """A deal in any documented form."""
    lines = [without_comment(line) for line in text.splitlines()]
    if sum(map(len, lines)) > LONGEST_DEAL:
        raise Unreadable(_("A deal can be at most 2,000 characters long."))
    draws, lines = take_draw_lines(lines)
    start = next((at for at, line in enumerate(lines) if _begins_deal(line)), 0)
    title, body = "\n".join(lines[:start]), "\n".join(lines[start:]).strip()
    if "\n" not in body and (in_front := split_draw(body)):
        draw, _separator, body = in_front
        draws.append(read_draw(draw))
    reading = _read(body.strip())
    titles.check_order(title, reading.form)
    named = one_draw(reading.draw, *draws)
    return reading._replace(rules=reading.rules or (Rules(named) if named else None))


def take_draw_lines(lines: list[str]) -> tuple[list[int], list[str]]:
    """The draws that lines like "Draw 3" name, and the other lines."""
    draws = [read_draw(found[1]) for found in map(DRAW_LINE.fullmatch, lines) if found]
    return draws, [line for line in lines if not DRAW_LINE.fullmatch(line)]


def is_code(line: str) -> bool:
    """Whether a line is meant as a deal in a form that does not list cards."""
    return any(code.SIGN.search(line) for code in _CODES)


def holds_deal(line: str) -> bool:
    """Whether a line is meant as a deal, or as part of one."""
    return is_code(line) or holds_cards(line)


def split_draw(line: str) -> tuple[str, str, str] | None:
    """The draw at the start of a line, the separator after it, and the rest, if it has a draw."""
    found = _DRAW_IN_FRONT.match(line)
    if not found or any(map(is_card, words(line)[:1])):
        return None  # The 3 of "3 H" is a rank.
    draw, separator, rest = found[1].rstrip(":"), found[2][-1], line[found.end() :]
    if draw.isdecimal() and 0 < count_cards(rest) in (int(draw), 8 - int(draw)):
        return None  # It numbers a pile or a row.
    if separator in "\t,;|":
        return draw, separator, rest
    return (draw, "", rest) if is_code(rest) or count_cards(rest) > 7 else None


def _begins_deal(line: str) -> bool:
    return holds_deal(line) or line.strip().isdecimal()


def _read(text: str) -> Reading:
    if query := links.practice_query(text):
        inner = recognise(query[0])
        return Reading(inner.deal, Form.LINK, inner.rules_or(query[1]))
    code = next((code for code in _CODES if code.SIGN.search(text)), None)
    if code in (green_felt, links) and ("\n" in text or text.count("://") > 1):
        raise Unreadable(_("Give one deal at a time, with nothing below its link or number."))
    if code:
        reading: Reading = code.read(text)
        return reading
    if not count_cards(text):
        titles.refuse_game_number(text)
    return layouts.read(text)
