import pytest

from games.engine.notation import read_moves, read_stored_cards
from games.engine.seen import Seen
from games.judge.explain import steps_of, why
from games.judge.reasons import reason_for, reason_to_wait
from tests.support.positions import position


def whole(*piles, **places):
    """The rest of the pack lies face down in the last pile, under a king."""
    table = position(*piles, **places)
    (king,) = read_stored_cards("KS")
    rest = sorted(set(range(52)) - {king}.union(*table.places))
    cards = (*table.places[:6], (*rest, king), *table.places[7:])
    return table._replace(places=cards, down=(*table.down[:6], len(rest)))


@pytest.mark.parametrize(
    ("table", "move", "line", "words"),
    [
        (
            whole("7C", "2C 3C | 6H", waste="6D"), "6D-1", "6H-1",
            "That covered the 7♣, the only place for the 6♥. The 6♥ lay on 2 face-down cards.",
        ),
        (
            whole("", "2C | KH", "3C", "4C", "5C", "6C", waste="KD"), "KD-1", "KH-1",
            "That filled the only empty pile, which the K♥ needed. The K♥ lay on 1 face-down card.",
        ),
        (
            whole("9D 8C", "2D | 7H", home="7C"), "8C-F", "7H-1",
            "That moved the 8♣ to its foundation, but the 7♥ needed to go on it. "
            "The 7♥ lay on 1 face-down card.",
        ),
        (
            whole("9D | 3C", waste="2H", home="2C"), "2H-1", "3C-F",
            "That covered the 3♣, which needed to go to its foundation.",
        ),
        (
            whole("5C", "QH", "2C | TD", draw=3, waste="KC 4D", stock="JC 2S 9H AH"),
            "4D-1", "draw draw draw draw JC-2 TD-2",
            "That changed the groups of three in the stock, so you could no longer reach the J♣.",
        ),
        (
            whole("5C", "TS", "2C | 7D", draw=3, waste="KC 4D", stock="JC 2S 9H QH 8S KD QD JD"),
            "4D-1", "draw 9H-2 draw draw draw draw draw 8S-2 7D-2",
            "That changed the groups of three in the stock, so the 8♠ would not come up in time.",
        ),
        (
            whole("5C", "2C | 3S", draw=3, waste="QC 4D", stock="2S 9H AH"), "draw", "4D-1 3S-1",
            "That went past the 4♦, which would not come up the next time.",
        ),
        (
            whole("7C", "9S", "2C | 8H", waste="6D"), "6D-1", "8H-2",
            "That covered the 7♣. A card that you had not seen might need that place.",
        ),
        (
            whole("7C", "7S", "9S", "2C | 8H", waste="6D"), "6D-1", "8H-3",
            "That put the 6♦ on the 7♣. A covered card cannot go to its foundation.",
        ),
    ],
)  # fmt: skip
def test_a_reason_names_what_the_move_did_to_which_card(table, move, line, words):
    seen = Seen.of(table, table.stock)
    assert why(reason_for(seen, *read_moves(move), read_moves(line))) == words


def test_a_better_line_is_told_by_its_cards():
    table = whole("7C", "2C | 5S", waste="KD", stock="QH 6D")
    assert [step.text for step in steps_of(table, read_moves("draw draw 6D-1 5S-1"))] == [
        "Draw until you reach the 6♦, and move it onto the 7♣.",
        "Move the 5♠ onto the 6♦.",
        "That turns up a card.",
    ]


def test_a_move_that_should_have_waited_says_what_it_risked():
    def risk(table, word):
        return why(reason_to_wait(Seen.of(table), *read_moves(word)))

    covers = risk(whole("7C", "2C | 5S", waste="6D", stock="QH 6H"), "6D-1")
    assert covers == "That covered the 7♣. A card that you had not seen might need that place."
    shifts = risk(whole("7C", "2C | 5S", draw=3, waste="AD", stock="QH 6H"), "AD-F")
    assert shifts == "That changed the groups of three before you had seen the whole stock."
