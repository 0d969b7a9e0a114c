import pytest

from games.engine.notation import write_moves
from tests.support.positions import position, safe_moves


@pytest.mark.parametrize(
    ("here", "expected"),
    [
        (position("2H", "AS", home="AH"), "AS-F 2H-F"),
        (position("3H", home="2H 2S AC"), ""),
        (position("3H", home="2H 2S 2C"), "3H-F"),
        # The black fours may have to come back, to hold the three of diamonds.
        (position("5H", home="4H 4S 4C AD"), ""),
        (position("5H", home="4H 4S 4C 2D"), "5H-F"),
        (position(waste="9C AH"), "AH-F"),
        (position(waste="9C AH", draw=3), ""),
    ],
)
def test_a_card_is_safe_when_nothing_could_need_it(here, expected):
    assert write_moves(safe_moves(here)) == expected
