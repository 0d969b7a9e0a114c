"""Reads and writes a table in play. docs/interfaces.md gives the form."""

import re
from collections.abc import Iterable, Iterator

from games.engine import FOUNDATIONS, PACK, PILES, STOCK, WASTE, Card, Rules, Seen, Unreadable, code
from games.engine.cards import suit
from games.engine.notation import card_of, plain, quoted
from games.formats import solvitaire
from games.formats.deals import LONGEST_DEAL, take_draw_lines
from games.formats.reading import one_draw
from games.formats.table_checks import PileCard, Written, checked
from games.formats.text_lines import without_comment
from games.wording import TableFault

LABEL = re.compile(
    r"""[-*•\s]* (?:
        (?:PILE|COLUMN|COL|STACK|TABLEAU|P|T)? \s* (?P<pile>[1-7]) \s* [:.)]
      | (?:PILE|COLUMN) \s* (?P<bare>[1-7]) \b
      | (?: (?P<foundations>FOUNDATIONS?|FOUNDS) | (?P<waste>WASTE) | (?P<stock>STOCK|TALON)
          | (?P<passes>PASSES\s+LEFT) ) \b \s* (?:\(TOP\ FIRST\))? [:=]?
    )""",
    re.VERBOSE,
)
"""For text from plain()."""
_WORD = re.compile(r"[<>?]|[^\s,;|<>?]+")
_NOTHING = re.compile(r"\W*(?:EMPTY|NONE)\W*|[\s:_-]*")
_SUIT_AND_HEIGHT = re.compile(r"(?i)\b([CDHS])-(10|[0-9AJQKT])\b")
"""As fc-solve writes a foundation: H-2, or H-0 for an empty one."""


def read_table(text: str, usual: Rules) -> Seen:
    """The usual rules fill in what the text does not name."""
    lines = [line for line in map(without_comment, text.splitlines()) if line]
    if sum(map(len, lines)) > LONGEST_DEAL:
        raise Unreadable(TableFault.TOO_LONG())
    draws, lines = take_draw_lines(lines)
    draw = one_draw(*draws)
    board = "\n".join(lines)
    written = solvitaire.read_in_play(board) if solvitaire.SIGN.search(board) else _written(lines)
    return checked(written._replace(draw=draw), usual)


def _written(lines: list[str]) -> Written:
    parts: dict[str, str] = {}
    unnumbered, name = [], ""
    for line in (plain(_SUIT_AND_HEIGHT.sub(_top_card, each)) for each in lines):
        found = LABEL.match(line)
        if not found or not found.lastgroup:
            if re.match(r"\s*\w[^:]*:", line):
                raise Unreadable(TableFault.NOT_A_LINE(word=quoted(line.strip(), 20)))
            if name in ("stock", "waste") and "1" in parts:
                parts[name] += f" {line}"  # It was too long for one line.
            else:
                unnumbered.append(line.lstrip(": "))
        elif (name := found["pile"] or found["bare"] or found.lastgroup) in parts:
            raise Unreadable(TableFault.LINE_TWICE(word=quoted(found[0].strip().title(), 20)))
        else:
            parts[name] = line[found.end() :]
    stock = parts.get("stock", "?")
    return Written(
        piles=[list(_cards(pile)) for pile in _piles(parts, unnumbered)],
        foundations=_foundations(parts.get("foundations", "")),
        waste=[card for card, _ in _cards(parts.get("waste", ""))],
        stock=None if stock.strip() == "?" else [card for card, _ in _cards(stock)],
        passes_left=_passes(parts["passes"]) if "passes" in parts else None,
    )


def _top_card(found: re.Match[str]) -> str:
    suit, height = found.groups()
    return "" if height == "0" else height + suit


def _piles(parts: dict[str, str], unnumbered: list[str]) -> list[str]:
    if not any(map(str.isdecimal, parts)):
        return unnumbered
    if unnumbered:
        raise Unreadable(TableFault.NOT_A_LINE(word=quoted(unnumbered[0], 20)))
    if missing := [pile + 1 for pile in PILES if str(pile + 1) not in parts]:
        raise Unreadable(TableFault.NO_PILE(pile=missing[0]))
    return [parts[str(pile + 1)] for pile in PILES]


def _cards(text: str) -> Iterator[PileCard]:
    in_brackets = False
    for word in [] if _NOTHING.fullmatch(text) else _WORD.findall(text):
        if word in ("<", ">"):
            in_brackets = word == "<"
        elif word == "?":
            yield PileCard(None, is_down=True)
        elif (card := card_of(word)) is not None:
            yield PileCard(card, in_brackets)
        else:
            raise Unreadable(TableFault.NOT_A_CARD(word=quoted(word)))


def _foundations(text: str) -> list[Card]:
    """Their top cards. A foundation may also be written out from its ace."""
    cards = [card for card, _ in _cards(text.replace("-", " "))]
    if None in cards:
        raise Unreadable(TableFault.UNKNOWN_HOME())
    given = [card for card in cards if card is not None]
    covered = {card - 4 for card in given if set(PACK[suit(card) : card : 4]) <= set(given)}
    return [card for card in given if card not in covered]


def _passes(text: str) -> int:
    if text.strip() not in ("0", "1", "2"):
        raise Unreadable(TableFault.NOT_PASSES(word=quoted(text.strip())))
    return int(text)


def write_table(seen: Seen) -> str:
    def line(label: str, cards: Iterable[Card | None], down: int = 0) -> str:
        words = (
            "?" if card is None else f"<{code(card)}>" if depth < down else code(card)
            for depth, card in enumerate(cards)
        )
        return " ".join([f"{label}:", *words])

    lines = [f"Draw {seen.rules.draw}"]
    lines += (line(f"Pile {pile + 1}", seen.places[pile], seen.down[pile]) for pile in PILES)
    lines.append(line("Foundations", (top for at in FOUNDATIONS for top in seen.places[at][-1:])))
    lines.append(line("Waste", seen.places[WASTE]))
    if any(card is not None for card in seen.places[STOCK]):
        lines.append(line("Stock", seen.places[STOCK][::-1]))
    if seen.passes_left is not None:
        lines.append(f"Passes left: {seen.passes_left}")
    return "\n".join(lines)
