"""Piles that are set apart by labels, brackets or blank lines are not read in dealing order."""

import random
from itertools import accumulate, pairwise

import pytest

from games.engine.cards import code, shuffled
from games.engine.notation import Unreadable
from games.engine.position import Position
from games.wording import card_name
from tests.formats.reading import read_deal, read_file

DEAL = shuffled(random.Random(4))
PILES = [list(map(code, pile)) for pile in Position.dealt(DEAL, 1).piles]
STOCK = list(map(code, DEAL[28:]))
GROUPS = [*PILES, STOCK]


def lines(groups):
    return "\n".join(map(" ".join, groups))


def refusal(text):
    """Why the text is refused, which is the same alone and in a file."""
    with pytest.raises(Unreadable) as fault:
        read_deal(text)
    assert read_file(text) == [str(fault.value)]
    return str(fault.value)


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


@pytest.mark.parametrize("groups", [GROUPS, [STOCK, *PILES]], ids=["stock last", "stock first"])
@pytest.mark.parametrize(
    ("inside", "between"), [(" ", "\n"), (" ", ", "), (",", ";"), ("\n", "\n\n")]
)
def test_a_missed_or_stray_break_among_piles_never_gives_another_deal(groups, inside, between):
    cards = [card for group in groups for card in group]
    ends = set(accumulate(map(len, groups)))
    for slip in range(1, 52):
        cuts = pairwise([0, *sorted(ends ^ {slip})])
        text = between.join(inside.join(cards[start:end]) for start, end in cuts)
        if cards[slip - 1] in STOCK and cards[slip] in STOCK:
            assert read_deal(text) == DEAL
        else:
            assert "These cards are in groups of" in refusal(text)


@pytest.mark.parametrize("width", [1, 2, 4, 7, 10, 13, 28, 50])
def test_dealing_order_may_be_wrapped(width):
    text = lines(map(code, DEAL[at : at + width]) for at in range(0, 52, width))
    assert read_deal(text) == DEAL
    assert [record.start for record in read_file(text)] == [Position.dealt(DEAL, 1)]


@pytest.mark.parametrize("after", [" ", "\n"])
@pytest.mark.parametrize(
    ("label", "why"),
    [("naloT:", "KSolve's label for piles that are written top"), ("Pioche:", "not a known label")],
)
def test_an_unknown_label_is_refused(label, after, why):
    stock, piles = label + after + " ".join(STOCK), lines(pile[::-1] for pile in PILES)
    assert why in refusal(f"{stock}\n{piles}")
    assert why in refusal(f"{piles}\n{stock}")


@pytest.mark.parametrize("label", ["", "Stock: "])
@pytest.mark.parametrize("others", [code, card_name], ids=["one", "all"])
def test_a_card_in_words_is_named_and_not_taken_for_a_draw(label, others):
    deal = sorted(DEAL, key=lambda card: code(card) == "4H")
    deal.insert(28, deal.pop())
    piles = lines(map(code, pile) for pile in Position.dealt(tuple(deal), 1).piles)
    stock = label + ", ".join(["4 of hearts", *map(others, deal[29:])])
    for text in (f"{piles}\n{stock}", f"{stock}\n{piles}"):
        assert "“4 OF HEARTS”, is not a card. Write it like 7H." in refusal(text)


def test_numbered_piles_are_each_there_once_with_the_stock_in_one_place():
    piles = labelled("Pile {}:")
    assert "each once" in refusal("\n".join([*piles, " ".join(STOCK)]).replace("Pile 5", "Pile 4"))
    assert "two places" in refusal("\n".join([STOCK[0], *piles, " ".join(STOCK[1:])]))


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
    text = "\n".join([title, *map(" ".join, PILES), " ".join([stock, *STOCK])])
    assert "Write each pile from its bottom card" in refusal(text)


def test_a_title_that_gives_another_order_stands_over_every_deal_below_it():
    board = lines(GROUPS)
    first, second, third = read_file(f"Top card first\n{board}\n{board}\nMine\n{board}")
    assert "The title says “Top card first”" in first == second
    assert third.start == Position.dealt(DEAL, 1)


def test_words_that_give_the_usual_order_are():
    piles = ["Piles, bottom card first", *map(" ".join, PILES)]
    assert read_deal("\n".join([*piles, " ".join(["Stock (top card first):", *STOCK])])) == DEAL
    assert read_deal("The pack, top card first\n" + " ".join(map(code, DEAL))) == DEAL


@pytest.mark.parametrize(
    ("title", "stock"),
    [
        ("My first deal, as dealt", "Stock:"),
        ("Stockholm, bottom card first", "Stock:"),
        ("Top card first in the stock", "Stock:"),
        ("My deal", "Draw pile (top card first):"),
        ("My deal", "Deck:"),
    ],
)
def test_a_title_or_label_that_gives_no_other_order_is_not_refused(title, stock):
    assert read_deal("\n".join([title, *map(" ".join, PILES), " ".join([stock, *STOCK])])) == DEAL
