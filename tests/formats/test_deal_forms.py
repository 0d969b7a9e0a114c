"""Deals as other tools and people write them, alone and in files."""

import random

import pytest

from games.engine import Rules
from games.engine.cards import PACK, shuffled, to_letters
from games.engine.notation import Unreadable, read_moves
from games.engine.position import Position
from games.formats import Form, GameRecord, recognise
from tests.formats.reading import BY_SUIT, CLEAN, GAMES, MOVES, OTHER, read_deal, read_file
from tests.support import forms
from tests.support.garble import garble

LINES, STOCK = forms.pile_lines(BY_SUIT), forms.spelt(BY_SUIT[28:])


def test_the_examples_are_written_as_the_manual_has_them():
    assert forms.triples(BY_SUIT).startswith("011021031")
    assert forms.pysol(BY_SUIT).splitlines()[1:4] == ["AC", "<2C> 8C", "<3C> <9C> AD"]
    assert forms.pysol(BY_SUIT).startswith("Talon: 3H 4H")
    assert forms.solvitaire(BY_SUIT).startswith('{"tableau piles": [["AC"], ["2c", "8C"]')
    assert '"stock": ["KS", "QS", "JS", "10S"' in forms.solvitaire(BY_SUIT)


@pytest.mark.parametrize("name", forms.every_form(PACK))
def test_every_form_gives_back_its_deal_alone_and_in_a_file(name):
    source = random.Random(name)
    deals = [BY_SUIT, *(shuffled(source) for _ in range(12))]
    written = [forms.every_form(deal)[name] for deal in deals]
    assert [recognise(text)[:2] for text, _ in written] == [(d, written[0][1]) for d in deals]
    starts = [Position.dealt(deal, 1) for deal in deals]
    for between in ("\n", "\n\n", "\n\nThe next game\n"):
        found = read_file(between.join(text for text, _ in written))
        assert found == [GameRecord(start, ()) for start in starts]
    found = read_file("".join(f"{text}\n1. draw\n2. draw\n" for text, _ in written))
    assert found == [GameRecord(start, read_moves("draw draw")) for start in starts]


@pytest.mark.parametrize("separator", ["\t", ",", ";", " "])
@pytest.mark.parametrize(
    "name", ["plain", "commas", "json", "triples", "link", "pysol on one line"]
)
def test_a_form_of_one_line_fits_the_deals_column(name, separator):
    text, _ = forms.every_form(BY_SUIT)[name]
    game = GameRecord(Position.dealt(BY_SUIT, 1), read_moves(MOVES))
    assert read_file(separator.join(["1", text, MOVES]), draw=3) == [game]
    assert read_file(separator.join([text, MOVES])) == [game]


@pytest.mark.parametrize(
    ("text", "draw"),
    [
        ("Green Felt 12345", None),
        ("greenfelt:12345", None),
        ("Green Felt game #12,345", None),
        ("green felt # 12345, draw 3", 3),
        ("https://greenfelt.net/klondike?game=12345", None),
        ("https://greenfelt.net/klondike3?game=12345", 3),
    ],
)
def test_a_green_felt_number_is_its_shuffle(text, draw):
    deal, form, named = recognise(text)
    assert forms.spelt(deal[:7]) == "3S 2H QS 9D AH KH KS"
    assert (form, named) == (Form.GREEN_FELT, draw and Rules(draw))
    assert read_file(text) == [GameRecord(Position.dealt(deal, draw or 1), ())]
    assert read_file(f"3\t{text}\tdraw")[0].start == Position.dealt(deal, 3)


@pytest.mark.parametrize(
    "text",
    [
        f"/deal/3/{to_letters(BY_SUIT)}/",
        forms.challenge(BY_SUIT, 3),
        f"Draw 3\n{OTHER}",
        f"3 {OTHER}",
    ],
)
def test_a_draw_in_the_text_is_kept(text):
    assert recognise(text)[::2] == (BY_SUIT, Rules(3))
    assert read_file(text) == [GameRecord(Position.dealt(BY_SUIT, 3), ())]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("12345", "write “Green Felt 12345”"),
        ("Green Felt 0", "run from 1 to"),
        ("https://greenfelt.net/freecell?game=5", "no game of Klondike"),
        ("https://example.org/daily/2026-05-01/", "A part of this link is missing"),
        (forms.triples(BY_SUIT)[1:], "156 digits, and this has 155"),
        (forms.triples(BY_SUIT).replace("021", "025"), "Card 2, “025”"),
        ("\n".join([*LINES[:5], LINES[6], LINES[5], STOCK]), "groups of 1, 2, 3, 4, 5, 7, 6, 24"),
        ("\n".join([STOCK[:35], *LINES, STOCK[36:]]), "the whole stock before or after"),
        ("\n".join([*LINES, f"Stock: {STOCK[3:]}", "Waste: 3H"]), "in progress"),
        (forms.pysol(BY_SUIT).replace("<2C> 8C", "8C <2C>"), "2C is marked as face down"),
        (forms.pysol(BY_SUIT).replace("<9C> ", ""), "Missing: 9C."),
        (forms.pysol(BY_SUIT).replace("<9C>", "<9X>"), "“9X”, is not a card"),
        (f"Piles: {' '.join(LINES)}\nStock: {STOCK}", "pile by pile or row by row"),
        (forms.solvitaire(BY_SUIT)[:-1], "looks like JSON"),
        (forms.solvitaire(BY_SUIT, waste=["AS"]), "in progress"),
        (forms.solvitaire(BY_SUIT).replace('"2c", "8C"', '"8C", "2c"'), "marked as face down"),
        ('{"tableau piles": [1], "stock": []}', "must be a list of cards"),
        (f"1 /deal/3/{to_letters(BY_SUIT)}/", "both Draw 1 and Draw 3"),
    ],
)
def test_a_refusal_says_why_and_spoils_no_other_game(text, why):
    with pytest.raises(Unreadable, match=why):
        read_deal(text)
    refusal, *others = read_file(f"{text}\n\n{forms.pysol(BY_SUIT)}\n{CLEAN}")[-4:]
    assert why in refusal
    assert others == [GAMES[1], *GAMES]


def test_10000_garbled_deals_are_refused_or_whole_packs():
    source, refused = random.Random(16), 0
    texts = [text for text, _ in forms.every_form(shuffled(source)).values()] + ["Green Felt 77"]
    for number in range(10_000):
        text = garble(source, texts[number % len(texts)])
        try:
            assert sorted(read_deal(text)) == list(PACK)
        except Unreadable as fault:
            assert 20 < len(str(fault)) < 400  # noqa: PT017
            refused += 1
        for game in read_file(text) if number % 7 == 0 else ():
            assert isinstance(game, str) or sorted(sum(game.start.places, ())) == list(PACK)
    assert 8_000 < refused < 10_000
