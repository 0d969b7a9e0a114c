"""A deal as other tools and people write it. None of this uses the readers."""

import json
from urllib.parse import urlencode

from games.engine import Rules
from games.engine.cards import code, rank, suit, to_letters
from games.engine.position import Position
from games.features.table import challenges
from games.formats import Form


def spelt(cards):
    return " ".join(map(code, cards))


def piles(deal):
    return Position.dealt(deal, 1).piles


def pile_lines(deal):
    return [spelt(pile) for pile in piles(deal)]


def row_lines(deal):
    return [spelt(pile[row] for pile in piles(deal)[row:]) for row in range(7)]


def triples(deal):
    return "".join(f"{rank(card):02}{suit(card) + 1}" for card in deal)


def pysol(deal):
    lines = [[*(f"<{code(card)}>" for card in pile[:-1]), code(pile[-1])] for pile in piles(deal)]
    return "\n".join([f"Talon: {spelt(deal[28:])}", *map(" ".join, lines)])


def solvitaire(deal, indent=None, **more):
    def named(card, down=False):
        return code(card)[0].replace("T", "10") + (code(card)[1].lower() if down else code(card)[1])

    table = [[named(card, card != pile[-1]) for card in pile] for pile in piles(deal)]
    stock = [named(card) for card in deal[:27:-1]]
    return json.dumps({"tableau piles": table, "stock": stock, **more}, indent=indent)


def challenge(deal, draw=1):
    result = challenges.WinResult(bytes(range(16)), Rules(draw), 90, 100, 700, 0, True, False, True)
    return f"https://example.org/challenge/{challenges.write(deal, result)}"


def every_form(deal):
    """Each way to write it, by name, with the form that it should be taken for."""
    plain, stock, lines = spelt(deal), spelt(deal[28:]), pile_lines(deal)
    labelled = [f"Pile {number}: {line}" for number, line in enumerate(lines, 1)]
    numbered = [f"{number}. {line}" for number, line in enumerate(lines, 1)]
    in_threes = [spelt(deal[at : at + 3]) for at in range(28, 52, 3)]
    texts = {
        Form.DEALING_ORDER: {
            "plain": plain,
            "commas": plain.replace(" ", ", "),
            "suit first": " ".join(code(card)[::-1] for card in deal).replace("T", "10"),
            "spaced suit first": " ".join(" ".join(code(card)[::-1]) for card in deal),
            "a card to a line": plain.replace(" ", "\n"),
            "four lines": "\n".join(spelt(deal[at : at + 13]) for at in range(0, 52, 13)),
            "titled": f"Gran's deal, as dealt\n# 3 May\nDeal: {plain}  # it never came out",
            "labelled stock": f"{spelt(deal[:28])} Stock: {stock}",
            "labelled stock first": f"Stock: {stock}\n{spelt(deal[:28])}",
        },
        Form.ROWS: {
            "rows": "\n".join([*row_lines(deal), stock]),
            "rows under the stock": "\n".join([f"Stock: {stock}", *row_lines(deal)]),
        },
        Form.PILES: {
            "piles": "\n".join([*lines, stock]),
            "piles under the stock": "\r\n".join([stock, "", *lines]),
            "piles in cells": "\n".join([*lines, stock]).replace(" ", "\t"),
            "piles with commas": "\n".join([*lines, stock]).replace(" ", ","),
            "piles, stock in threes": "\n".join([*lines, "", *in_threes]),
            "piles, stock under its label": "\n".join(["Stock:", *in_threes, "Piles:", *lines]),
            "piles on one line": "; ".join([*lines, stock]),
            "labelled piles": "\n".join([*labelled, f"Stock: {stock}"]),
            "labelled piles backwards": "\n".join([*labelled[::-1], f"Stock {stock}"]),
            "piles in a list": "\n".join(f"- {line}" for line in [*lines, stock]),
            "numbered piles": "\n".join([*numbered, stock]),
        },
        Form.PYSOL: {
            "pysol": pysol(deal),
            "pysol on one line": pysol(deal).replace("\n", " "),
            "fc-solve": "Foundations: H-0 C-0 D-0 S-0\n" + pysol(deal).replace("\n", "\n: "),
        },
        Form.SOLVITAIRE: {
            "json": solvitaire(deal),
            "json over lines": solvitaire(deal, 2, foundation=[[], [], [], []]),
        },
        Form.TRIPLES: {"triples": triples(deal), "labelled triples": f"Deal: {triples(deal)}"},
        Form.LINK: {
            "link": f"https://example.org/deal/1/{to_letters(deal)}/",
            "letters": to_letters(deal),
            "practice link": "/practice/?" + urlencode({"draw": 1, "deal": pysol(deal)}),
            "challenge": challenge(deal),
        },
    }
    return {name: (text, form) for form, each in texts.items() for name, text in each.items()}
