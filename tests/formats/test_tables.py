"""The text form of a table in play."""

import io
import json
import random

import pytest

from games.engine import (
    FOUNDATIONS,
    PACK,
    Position,
    Rules,
    Seen,
    Unreadable,
    code,
    play_all,
    read_deal,
    read_stored_cards,
)
from games.engine.seen import seen_after
from games.formats import GameRecord, is_in_play, read_file, read_table, write_table
from tests.support.deals import EASY
from tests.support.seeded import messy_games
from tests.support.tables import EXAMPLE, forgetful

RULES = (1, 3, Rules(1, 3), Rules(3, 3))


def tidy(seen):
    """The text does not say which foundation is which."""
    homes = sorted((seen.places[at] for at in FOUNDATIONS), key=lambda cards: not cards)
    return seen._replace(places=(*seen.places[:7], *homes, *seen.places[11:]))


def seeded_tables(seed, count):
    source = random.Random(seed)
    return [forgetful(source, seen_after(*game)) for game in messy_games(seed, count, RULES)]


def entries(text, **options):
    return list(read_file(io.BytesIO(text.encode()), tables=True, **options))


def test_the_documented_example():
    seen = read_table(EXAMPLE, Rules(1))
    assert (seen.rules, seen.down, seen.passes_left) == (Rules(3), (0, 1, 0, 3, 2, 5, 4), None)
    assert seen.places[3] == (None, *read_stored_cards("9D"), None, *read_stored_cards("7C 6D"))
    assert seen.places[7:9] == (read_stored_cards("AH 2H"), read_stored_cards("AS"))
    assert seen.places[11:] == (read_stored_cards("8S 3C 7H"), (None,) * 21)
    assert write_table(seen) == EXAMPLE


def test_seeded_positions_go_through_the_text_and_back_unchanged():
    tables = seeded_tables(1, 200)
    for seen in tables:
        assert read_table(write_table(seen), seen.rules) == tidy(seen)
    file = "\n\n".join(map(write_table, tables))
    assert [write_table(game) for _, game in entries(file)] == list(map(write_table, tables))


@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        lambda text: text.replace("\n", "\r\n") + "\r\n",
        lambda text: text.replace("6S", "6♠").replace("7H", "7♥\ufe0f").replace("? ?", "??"),
        lambda text: text.replace("Pile 3:", "Pile 3: empty  # the king went"),
        lambda text: text.replace("Pile ", "").replace("KS QH JC", "KS, QH, JC"),
        lambda text: "\n".join(reversed(text.splitlines())),
        lambda text: text.replace("2H AS", "AH 2H AS").replace("Pile", "Stack") + "\nStock: ?",
        lambda text: text.replace("8S 3C", "8S\n3C") + "\nStock (top first): " + "? " * 21,
        lambda text: text.replace("2H AS", "H-2 C-0 D-0 S-A"),
        lambda text: text.replace("2H AS", "2H - AS -") + "\nStock: " + "? " * 21,
    ],
)
def test_a_table_as_people_type_it_is_the_same_table(retype):
    assert entries(retype(EXAMPLE)) == [(1, read_table(EXAMPLE, Rules(1)))]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("9C", "7H", "The 7♥ is on the table twice"),
        ("9C", "AH", "The A♥ cannot be there, because its foundation goes up to the 2♥"),
        ("6S 5D", "6S 5C", "In pile 2, the 5♣ cannot lie on the 6♠"),
        ("? 6S", "? ? 6S", "Pile 2 can have at most 1 face-down card"),
        ("? ? 9C", "? 9C ?", "In pile 5, a face-down card lies on the 9♣"),
        ("? ? 9C", "? ? ?", "top card of pile 5 must be face up"),
        ("Pile 3:\n", "", "Pile 3 is missing"),
        ("Pile 3:", "Pile 2:", "Two lines begin with “Pile 2:”"),
        ("9C", "9X", "“9X” is not a card"),
        ("2H AS", "2H 3H", "cannot both be on top"),
        ("3C 7H", "3C ?", "on top of the waste"),
        ("Waste:", "Wste:", "We cannot read “WSTE: 8S 3C 7H”"),
        ("7H", "7H\nStock: ? ?", "19 cards are missing"),
        ("? ? ? ? 4H", "4H", "would have 28 cards"),
        ("7H", "7H\nPasses left: 7", "must be 0, 1 or 2"),
    ],
)
def test_an_impossible_table_is_refused_with_the_card_or_pile_at_fault(old, new, fault):
    ((row, refusal),) = entries(EXAMPLE.replace(old, new))
    assert (row, type(refusal)) == (1, Unreadable)
    assert fault in str(refusal)


def test_garbled_tables_give_a_refusal_or_a_valid_table(request):
    source, texts = random.Random(2), list(map(write_table, seeded_tables(2, 20)))
    pieces = [*"?<>:\n \t#{}-,10T", "7H", "Pile 3:", "Stock:", "Draw 3", "\0", "é", "٣", "H-", ""]
    outcomes = []
    for _ in range(5 * request.config.getoption("garbled")):
        text = source.choice(texts)
        for _ in range(source.randint(1, 3)):
            at = source.randrange(len(text))
            text = text[:at] + source.choice(pieces) + text[at + source.randrange(4) :]
        for _, game in entries(text):
            outcomes.append(type(game))
            if isinstance(game, Seen):
                assert sorted(card for cards in game.imagined().places for card in cards) == list(
                    PACK
                )
                assert read_table(write_table(game), game.rules) == game
            else:
                assert str(game).endswith((".", "”"))
    assert min(outcomes.count(Seen), outcomes.count(Unreadable)) > 10


def boards_of_other_tools(table):
    def names(cards, down=0):
        return [code(card).lower() if at < down else code(card) for at, card in enumerate(cards)]

    piles = [names(pile, down) for pile, down in zip(table.piles, table.down, strict=True)]
    rest = {"stock": names(table.stock), "waste": names(table.waste)}
    board = {"tableau piles": piles, **rest, "foundation": list(map(names, table.foundations))}
    tops = (code(cards[-1]) for cards in table.foundations if cards)
    yield json.dumps(board)
    yield json.dumps(board, indent=1)
    yield "\n".join(
        [
            "Foundations: " + " ".join(f"{suit}-{rank}" for rank, suit in tops),
            "Talon: " + " ".join(rest["stock"][::-1]),
            "Waste: " + " ".join(rest["waste"]),
            *(
                ": " + " ".join(f"<{n.upper()}>" if n.islower() else n for n in pile)
                for pile in piles
            ),
        ]
    )


def test_other_tools_boards_in_play_are_read_with_every_card():
    for start, moves, _ in messy_games(3, 30, (3,)):
        table = play_all(start, moves)
        for text in boards_of_other_tools(table) if table.waste else ():
            ((_, seen),) = entries(text, draw=3)
            assert Seen.of(seen.imagined().normalised(), PACK) == Seen.of(table.normalised(), PACK)


def test_tables_and_deals_can_share_a_file_and_the_flags_fill_in_the_rules():
    found = entries(f"1\t{EASY}\tdraw\n{EXAMPLE}\n\n{EASY}\n", passes=3)
    assert [(row, type(game)) for row, game in found] == [
        (1, GameRecord),
        (2, Seen),
        (13, GameRecord),
    ]
    assert (found[1].game.passes_left, found[2].game.start.draw) == (2, 1)
    assert not is_in_play(EASY)


def test_a_table_is_answered_at_its_blank_line_before_more_is_read():
    class Pipe(io.BytesIO):
        def read1(self):
            return super().read1() or pytest.fail("It waited for more.")

    assert next(read_file(Pipe(f"{EXAMPLE}\n\n".encode()), tables=True)).row == 1


@pytest.mark.parametrize("title", ["Am I stuck?", "Stuck with 7H"])
def test_a_title_and_a_spreadsheets_blank_row_are_no_part_of_a_table(title):
    found = entries(f"{title}\n{EXAMPLE}\n,,,\n{EXAMPLE}")
    assert [game for _, game in found] == [read_table(EXAMPLE, Rules(1))] * 2


def test_a_title_that_names_a_draw_gets_a_warning():
    warnings = []
    entries(EXAMPLE.replace("Draw 3", "Klondike, draw 3"), warn=lambda *it: warnings.append(it))
    assert "A title sets no draw" in warnings[0][1]


def files_of_deals():
    start = Position.dealt(read_deal(EASY), 1)
    piles = "\n".join(
        " ".join([*(f"<{code(card)}>" for card in pile[:-1]), code(pile[-1])])
        for pile in start.piles
    )
    stock = " ".join(map(code, start.stock[::-1]))
    yield from (f"{piles}\n{stock}\nMoves: draw", f"{stock}\n{piles}", f"Talon: {stock}\n\n{piles}")
    yield f"Draw 3\n# can these be won ?\n# passes left are unlimited\n{EASY}"
    yield f"Talon: {stock}\nFoundations: H-0 C-0 D-0 S-0\n{piles}\nMoves: draw  # best ?"
    yield next(boards_of_other_tools(start)).split(', "foundation"')[0] + "}\tAC-F draw"


@pytest.mark.parametrize("text", list(files_of_deals()))
def test_a_deal_is_read_the_same_where_tables_are_read_too(text):
    (entry,) = read_file(io.BytesIO(text.encode()))
    assert isinstance(entry.game, GameRecord)
    assert entries(text) == [entry]
