import pytest

from games.engine.notation import read_moves, read_stored_cards
from games.engine.seen import Seen
from games.judge.reasons import reason_for
from games.judge.wording import better, why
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
            "That used the last free black seven, which the 6♥ on two face-down cards needed.",
        ),
        (
            whole("", "2C | KH", "3C", "4C", "5C", "6C", waste="KD"), "KD-1", "KH-1",
            "That filled the only empty pile, which the K♥ on one face-down card needed.",
        ),
        (
            whole("9D 8C", "2D | 7H", home="7C"), "8C-F", "7H-1",
            "That sent the 8♣ home, when the 7♥ on one face-down card needed a black eight "
            "to lie on.",
        ),
        (
            whole("9D | 3C", waste="2H", home="2C"), "2H-1", "3C-F",
            "That covered the 3♣, which was wanted on its foundation.",
        ),
        (
            whole("5C", "QH", "2C | TD", draw=3, waste="KC 4D", stock="JC 2S 9H AH"),
            "4D-1", "draw draw draw draw JC-2 TD-2",
            "That changed the stock's groups of three, and put the J♣ out of reach.",
        ),
        (
            whole("5C", "TS", "2C | 7D", draw=3, waste="KC 4D", stock="JC 2S 9H QH 8S KD QD JD"),
            "4D-1", "draw 9H-2 draw draw draw draw draw 8S-2 7D-2",
            "That changed the stock's groups of three, so the 8♠ would not come up when needed.",
        ),
        (
            whole("5C", "2C | 3S", draw=3, waste="QC 4D", stock="2S 9H AH"), "draw", "4D-1 3S-1",
            "That turned past the 4♦, which the next pass would not bring up.",
        ),
        (
            whole("7C", "9S", "2C | 8H", waste="6D"), "6D-1", "8H-2",
            "That used the last free black seven, while the other red six was still hidden and "
            "might need it.",
        ),
        (
            whole("7C", "7S", "9S", "2C | 8H", waste="6D"), "6D-1", "8H-3",
            "That covered the 7♣, which could not go home until the 6♦ moved again.",
        ),
    ],
)  # fmt: skip
def test_a_reason_names_what_the_move_did_to_which_card(table, move, line, words):
    seen = Seen.of(table, table.stock)
    assert why(reason_for(seen, *read_moves(move), read_moves(line))) == words


def test_a_better_line_is_told_by_its_cards():
    table = whole("7C", "2C | 5S", waste="KD", stock="QH 6D")
    assert better(table, read_moves("draw draw 6D-1 5S-1")) == (
        "turn to the 6♦ and put it on 7♣, then 5♠ on 6♦, which turns up a card."
    )
