"""Text that could mean two deals is refused."""

import pytest

from games.engine.notation import Unreadable
from tests.formats.reading import read_deal, read_file
from tests.support.deals import EASY


@pytest.mark.parametrize("divider", [", ", "  ", " | "])
def test_miscounted_piles_on_one_line_are_not_read_in_dealing_order(divider):
    cards = iter(EASY.split())
    groups = [" ".join(next(cards) for _ in range(size)) for size in (1, 2, 3, 9, 6, 7, 24)]
    with pytest.raises(Unreadable, match="groups of 1, 2, 3, 9"):
        read_deal(divider.join(groups))


@pytest.mark.parametrize("line", ["Game 4242:", "Game 4242 (hard)", "Err:502", "NULL", "NaN"])
def test_what_is_left_of_a_game_is_not_passed_over_as_a_title(line):
    refusal, game = read_file(f"{line}\n{EASY}\n")
    assert isinstance(refusal, str)
    assert [game] == read_file(EASY)


@pytest.mark.parametrize("order", ["top to bottom", "top down", "pile by pile"])
def test_a_title_that_gives_another_order_is_refused(order):
    (refusal,) = read_file(f"Written {order}\n{EASY}\n")
    assert f"The title says “{order}”" in refusal
