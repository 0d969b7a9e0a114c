"""Piles that are set apart by labels, brackets or blank lines are not read in dealing order."""

import random

import pytest

from games.engine.cards import code, shuffled
from games.engine.notation import Unreadable, read_deal
from games.engine.position import Position
from tests.engine.reading import read_file

DEAL = shuffled(random.Random(4))
PILES = [list(map(code, pile)) for pile in Position.dealt(DEAL, 1).piles]
STOCK = list(map(code, DEAL[28:]))
GROUPS = [*PILES, STOCK]


def labelled(label, between=" "):
    return [between.join([label.format(len(pile)), *pile]) for pile in PILES]


@pytest.mark.parametrize("stock", ["", "Stock: ", "Hand: "])
@pytest.mark.parametrize("label", ["Pile {}:", "Tableau {}:", "T{}:", "{}:", "{}."])
def test_numbered_piles_may_run_from_the_last(label, stock):
    assert read_deal("\n".join([*labelled(label)[::-1], stock + " ".join(STOCK)])) == DEAL


@pytest.mark.parametrize(
    "text",
    [
        str(GROUPS),
        " ".join(f"[{' '.join(group)}]" for group in GROUPS),
        "; ".join(map(", ".join, GROUPS)),
        " | ".join(map(",".join, [STOCK, *PILES])),
        "\n\n".join(map("\n".join, GROUPS)),
        "\n".join([*labelled("Pile {}:", "\n"), "Stock:", *STOCK]),
    ],
    ids=["lists", "brackets", "semicolons", "bars", "blank lines", "headings"],
)
def test_piles_need_not_have_a_line_each(text):
    assert read_deal(text) == DEAL
    assert [record.start for record in read_file(text)] == [Position.dealt(DEAL, 1)]


def test_numbered_rows_stay_rows():
    cards = iter(map(code, DEAL))
    rows = [
        f"{8 - size}: " + " ".join(next(cards) for _ in range(size)) for size in range(7, 0, -1)
    ]
    assert read_deal("\n".join([*rows, " ".join(STOCK)])) == DEAL


def test_a_missed_line_break_is_refused():
    with pytest.raises(Unreadable, match="a line each"):
        read_deal("\n".join(map(" ".join, GROUPS)).replace("\n", " ", 1))


@pytest.mark.parametrize(
    ("title", "stock"),
    [
        ("Top card first", "Stock:"),
        ("Piles (face-up card first):", "Stock:"),
        ("My deal, piles reversed", "Stock:"),
        ("My deal", "Stock (bottom card first):"),
        ("My deal", "Draw pile (reversed):"),
        ("Stock top first, columns top first", "Stock:"),
        ("Piles are listed in reverse", "Stock:"),
        ("Last card first in the stock", "Stock:"),
    ],
)
def test_words_that_give_another_order_are_not_passed_over(title, stock):
    with pytest.raises(Unreadable, match="is not how a deal is read"):
        read_deal("\n".join([title, *map(" ".join, PILES), " ".join([stock, *STOCK])]))


def test_words_that_give_the_usual_order_are():
    piles = ["Piles, bottom card first", *map(" ".join, PILES)]
    assert read_deal("\n".join([*piles, " ".join(["Stock (top card first):", *STOCK])])) == DEAL
    assert read_deal("The pack, top card first\n" + " ".join(map(code, DEAL))) == DEAL


@pytest.mark.parametrize(
    ("title", "stock"),
    [
        ("Fortunes reversed", "Stock:"),
        ("Reversed fortunes", "Stock:"),
        ("Stockholm, a week in reverse", "Stock:"),
        ("Table top first try", "Stock:"),
        ("Piles bottom card first, not top card first", "Stock (not reversed):"),
        ("Stock top card first, columns bottom card first", "Stock:"),
        ("Top card first in the stock", "Stock:"),
        ("My deal", "Draw pile (top card first):"),
        ("My deal", "Deck (top first):"),
    ],
)
def test_a_title_or_label_that_gives_no_other_order_is_not_refused(title, stock):
    assert read_deal("\n".join([title, *map(" ".join, PILES), " ".join([stock, *STOCK])])) == DEAL
