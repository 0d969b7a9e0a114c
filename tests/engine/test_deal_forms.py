"""Deals as other tools and people write them, alone and in files."""

import io
import json
import random

import pytest
from django.core.management import CommandError, call_command

from games.engine.cards import PACK, shuffled, suit, to_letters
from games.engine.deal_forms import recognise
from games.engine.files import games_in
from games.engine.layouts import Form
from games.engine.notation import Unreadable, read_deal, read_moves
from games.engine.position import Position
from games.engine.records import Record, numbered_lines, read_game
from tests.support import forms
from tests.support.deals import EASY, easy_deal
from tests.support.garble import garble

BY_SUIT = tuple(sorted(PACK, key=suit))
LINES, STOCK = forms.pile_lines(BY_SUIT), forms.spelt(BY_SUIT[28:])
MOVES = "AC-F draw AD-F draw"
GAMES = [
    Record(Position.dealt(easy_deal(), 3), read_moves(MOVES)),
    Record(Position.dealt(BY_SUIT, 1), ()),
]
OTHER = forms.spelt(BY_SUIT)
CLEAN = f"3\t{EASY}\t{MOVES}\n1\t{OTHER}\t\n"


def read_file(text, draw=1, warn=lambda _: None):
    """A record for each game, or the reason why there is none."""
    found = []
    for _, game in games_in(numbered_lines(io.BufferedReader(io.BytesIO(text.encode())))):
        try:
            found.append(read_game(game, draw, warn))
        except Unreadable as fault:
            found.append(str(fault))
    return found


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
        assert found == [Record(start, ()) for start in starts]
    found = read_file("".join(f"{text}\n1. draw\n2. draw\n" for text, _ in written))
    assert found == [Record(start, read_moves("draw draw")) for start in starts]


@pytest.mark.parametrize("separator", ["\t", ",", ";", " "])
@pytest.mark.parametrize(
    "name", ["plain", "commas", "json", "triples", "link", "pysol on one line"]
)
def test_a_form_of_one_line_fits_the_deals_column(name, separator):
    text, _ = forms.every_form(BY_SUIT)[name]
    game = Record(Position.dealt(BY_SUIT, 1), read_moves(MOVES))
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
    assert (form, named) == (Form.GREEN_FELT, draw)
    assert read_file(text) == [Record(Position.dealt(deal, draw or 1), ())]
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
    assert recognise(text)[::2] == (BY_SUIT, 3)
    assert read_file(text) == [Record(Position.dealt(BY_SUIT, 3), ())]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("12345", "write “Green Felt 12345”"),
        ("Green Felt 0", "run from 1 to"),
        ("https://greenfelt.net/freecell?game=5", "no game of Klondike"),
        ("https://example.org/daily/2026-05-01/", "does not hold a whole deal"),
        (forms.triples(BY_SUIT)[1:], "156 digits, and this has 155"),
        (forms.triples(BY_SUIT).replace("021", "025"), "Card 2, “025”"),
        ("\n".join([*LINES[:5], LINES[6], LINES[5], STOCK]), "pile 6 has 7 cards"),
        ("\n".join([STOCK[:35], *LINES, STOCK[36:]]), "both before and after"),
        ("\n".join([*LINES, f"Stock: {STOCK[3:]}", "Waste: 3H"]), "in progress"),
        (forms.pysol(BY_SUIT).replace("<2C> 8C", "8C <2C>"), "2C is marked as face down"),
        (forms.pysol(BY_SUIT).replace("<9C> ", ""), "Missing: 9C."),
        (forms.pysol(BY_SUIT).replace("<9C>", "<9X>"), "“9X”, is not a card"),
        (f"Piles: {' '.join(LINES)}\nStock: {STOCK}", "pile by pile or row by row"),
        (forms.solvitaire(BY_SUIT)[:-1], "looks like JSON"),
        (forms.solvitaire(BY_SUIT, waste=["AS"]), "in progress"),
        (forms.solvitaire(BY_SUIT).replace('"2c", "8C"', '"8C", "2c"'), "marked as face down"),
        ('{"tableau piles": [1], "stock": []}', "is a list of cards"),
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


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\t", ","),
        CLEAN.replace("\t", ";").replace(" ", ", "),
        CLEAN.replace("\t", " | "),
        CLEAN.replace("\t", "   "),
        CLEAN.replace(" ", "\t"),
        CLEAN.replace("\t", " ").replace(" ", ","),
        f'"3","{EASY}","{MOVES}","won"\n,,,\n"1","{OTHER}","",""',
        f"Games as played, May 2026\n\ndraw\tdeal\tmoves\n{CLEAN}",
        f"```\nGames\n=====\n{CLEAN}```",
        f'3,"{forms.pysol(easy_deal())}",{MOVES}\n1,{OTHER}',
        f"sep=;\nDraw;Deal;Moves\n{CLEAN}".replace("\t", ";"),
        f"# Mine\n3\t{EASY}\t{MOVES} # so far\n  # Gran's\n1\t{OTHER}",
        f"id,moves,cards,draw\n7,{MOVES},{EASY},3\n8,,{OTHER},1",
        f"\tdraw\tdeal\tmoves\tbest\n0\t3\t{EASY}\t{MOVES}\tdraw\n1\t1\t{OTHER}\t\tAC-F",
        CLEAN.replace(MOVES, "1. CA-F 2. draw 3) A♦ - F 4.draw."),
        CLEAN.replace(MOVES, "1 AC-F 2 draw 3 AD→F 4 draw"),
        CLEAN.replace(MOVES, MOVES.replace(" ", "\t") + "\t20"),
        f"Draw 3\n{EASY}\nMoves: {MOVES}\nDraw 1\n{OTHER}",
        f"3\t{forms.pysol(easy_deal())}\nMoves:\n{MOVES}\n1\t{forms.solvitaire(BY_SUIT, 1)}",
    ],
)
def test_ordinary_variants_of_a_file_give_the_clean_files_games(text):
    doubts = []
    assert read_file(text, warn=doubts.append) == read_file(CLEAN) == GAMES
    assert doubts == []


def test_what_is_no_title_is_still_refused_in_its_place():
    assert [type(game) for game in read_file(f"1\tcards\n{CLEAN}oops\n{CLEAN}")] == [
        *(str, Record, Record) * 2
    ]
    assert "not “#REF!”" in read_file(f"#REF!\t{EASY}\n{CLEAN}")[0]
    assert "needs the draw and the deal" in read_file("Only a title")[0]
    assert "“7H-9” is not a move" in read_file(f"1\t{EASY}\tdraw\t7H-9\tdraw")[0]


def test_a_line_that_names_its_draw_is_answered_before_the_next_is_read():
    lines = iter([(1, f"1\t{EASY}\n"), (2, "1\tAC 2C\n"), (3, "oops\n"), (4, "unread")])
    games = games_in(lines)
    assert [next(games)[0] for _ in range(3)] == [1, 2, 3]
    assert next(lines) == (4, "unread")


@pytest.mark.parametrize("command", ["replay", "solve", "review", "coach"])
def test_each_command_takes_a_bare_deal_and_a_draw(command, tmp_path, warm_solver):
    def run(text, *flags):
        (tmp_path / "games").write_text(text)
        call_command(command, tmp_path / "games", *flags, stdout=(out := io.StringIO()))
        return json.loads(out.getvalue()) | {"seconds": 0}

    board = forms.pysol(easy_deal()) + "\ndraw"
    assert run(board) == run(f"1\t{EASY}\tdraw")
    assert run(board, "--draw", "3") == run(f"3\t{EASY}\tdraw", "--draw", "1")


def test_doubts_go_to_standard_error(tmp_path):
    (tmp_path / "games").write_text(
        f"My Draw 3 games, top card first\n1\t{EASY}\tdraw draw\tAC-F\noops"
    )
    out, err = io.StringIO(), io.StringIO()
    with pytest.raises(CommandError):
        call_command("replay", tmp_path / "games", stdout=out, stderr=err)
    assert json.loads(out.getvalue().splitlines()[0])["played"] == 2
    assert "Line 1: A title sets no draw" in err.getvalue()
    assert "Line 1: “top card first” is not how a deal is read" in err.getvalue()
    assert "Line 2: “AC-F” is in a further column" in err.getvalue()
