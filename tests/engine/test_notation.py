import random

import pytest

from games import engine
from games.engine.cards import to_letters
from games.engine.notation import Unreadable, read_draw, read_moves, read_short_deal, write_moves
from tests.formats.reading import read_deal
from tests.support.deals import EASY, easy_deal
from tests.support.garble import garble

SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")


@pytest.mark.parametrize(
    "typed",
    [
        EASY.lower(),
        EASY.replace("T", "10"),
        EASY.translate(SYMBOLS),
        EASY.translate(SYMBOLS).replace("♥", "♥\ufe0f"),
        EASY.translate(SYMBOLS).replace("♠", " ♤"),
        EASY.replace(" ", ", ") + ".",
        EASY.replace(" ", "\r\n"),
        EASY.replace(" ", "\u00a0"),
        f'\ufeff  "{EASY}"\u200b ',
    ],
)
def test_a_deal_reads_as_people_type_it(typed):
    assert read_deal(typed) == easy_deal()


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        (EASY.replace("7H", ""), "Missing: 7H."),
        (EASY.replace("7H", "QS"), "Repeated: QS. Missing: 7H."),
        (EASY + " 2C", "Repeated: 2C."),
        (EASY.replace("AC", "1C"), "Card 1, “1C”, is not a card"),
        ("", "there are none"),
        ("AS " * 1000, "at most 2,000 characters"),
    ],
)
def test_a_bad_deal_names_the_card_at_fault(typed, fault):
    with pytest.raises(Unreadable) as refusal:
        read_deal(typed)
    assert fault in str(refusal.value)


def test_text_forms_round_trip():
    assert write_moves(read_moves("Draw, 10h\u20133 a♠-f AS-F2")) == "draw TH-3 AS-F AS-F2"
    assert read_short_deal(to_letters(easy_deal())) == easy_deal()
    assert [read_draw(text) for text in ("1", " 3 ", "Draw 3", "1.0")] == [1, 3, 3, 1]


@pytest.mark.parametrize("word", ["7H", "7H-8", "7H-0", "7H-F5", "7X-1", "undo", "7H-3-4", "-"])
def test_an_unreadable_move_is_named(word):
    with pytest.raises(Unreadable, match=word.upper()):
        read_moves(f"draw {word}")


def test_garbled_text_is_read_or_refused_and_never_crashes():
    """test_deal_forms.py does the same for deals."""
    source, refused = random.Random(7), 0
    samples = [
        (read_moves, "draw 7H-3 AS-F2"),
        (read_draw, "3"),
        (read_short_deal, to_letters(easy_deal())),
        (engine.read_deal, EASY),
    ]
    for reader, sample in samples * 1_000:
        try:
            reader(garble(source, sample))
        except Unreadable:
            refused += 1
    assert 2_800 < refused < 4_000
