import random
import subprocess
import sys
from itertools import islice

import pytest

from games import coach
from games.engine import Rules, Scoring
from games.engine.cards import PACK
from games.engine.moves import DRAW, HOME
from games.engine.notation import read_moves
from games.engine.position import Position
from games.engine.rules import fits_pile, legal_moves, play_all
from games.engine.seen import Seen, follow, seen_after, showing
from games.solver import most_home
from games.solver.lines import wins
from games.solver.solve import solve
from games.solver.verdict import Verdict
from tests.support.positions import ending
from tests.support.seeded import OTHER_RULES, late_position, messy_games, reshuffled, shuffles

QUICK = 0.02
ANY_RULES = pytest.mark.parametrize("rules", [(1, 3), OTHER_RULES], ids=["standard", "others"])


@ANY_RULES
def test_shuffling_the_unseen_cards_changes_no_line_or_chance(rules):
    source = random.Random(2)
    for start, moves, known in messy_games(2, 24, rules):
        answers = []
        for deal in (start, reshuffled(source, start, known)):
            seen = seen_after(deal, moves, known)
            found = coach.options(seen, QUICK, most=4)
            answers.append((found, coach.weigh(seen, [line for line, _ in found], samples=4)))
        assert answers[0] == answers[1]


@pytest.mark.parametrize("rules", [1, 3, Rules(3, 1), Rules.vegas(1), Rules.vegas(3)], ids=str)
def test_a_game_is_played_the_same_until_a_shuffled_card_shows(rules):
    source = random.Random(3)
    for deal in islice(shuffles(3), 4):
        start = Position.dealt(deal, rules)
        game = coach.play(start, effort=QUICK)
        shown = [known for _, known in follow(start, game)]
        known = source.choice(shown[:-1])
        same = sum(cards <= known for cards in shown)
        assert coach.play(reshuffled(source, start, known), effort=QUICK)[:same] == game[:same]


@pytest.mark.parametrize("rules", [(1, 3), (Rules(1, 1), Rules(1, 3), Rules(3, 3))])
def test_every_option_ends_at_its_first_new_card_and_the_best_comes_first(rules):
    checked = 0
    for start, moves, known in messy_games(4, 40, rules):
        seen, position = seen_after(start, moves, known), play_all(start, moves)
        found = coach.options(seen, QUICK)
        for line, _ in found:
            assert showing(play_all(position, line[:-1])) <= known
            assert not showing(play_all(position, line)) <= known
            checked += 1
        chances = [chance for _, chance in found]
        assert chances == sorted(chances, reverse=True)
        assert all(0 <= chance <= 1 for chance in chances)
        assert coach.choose(seen, QUICK) == (found[0] if found else ((), 0))
    assert checked > 50


@ANY_RULES
def test_a_whole_game_is_its_choices_one_after_another(rules):
    for start, moves, known in messy_games(5, 4, rules):
        position, game = play_all(start, moves), ()
        while line := coach.choose(seen_after(position, game, known), QUICK).line:
            game += line
        assert coach.play(position, known, QUICK) == game


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("passes", [None, 3])
def test_it_gives_up_only_on_a_lost_position_and_wins_any_that_it_can_see_whole(draw, passes):
    source, verdicts = random.Random(6), []
    for _ in range(40):
        position = late_position(source, draw, passes)
        verdicts.append(solve(position, 5).verdict)
        assert wins(position, coach.play(position, range(52))) == (verdicts[-1] is Verdict.WINNABLE)
        end = play_all(position, coach.play(position, effort=QUICK))
        assert end.won or solve(end, 5).verdict is Verdict.UNWINNABLE
    assert set(verdicts) == {Verdict.WINNABLE, Verdict.UNWINNABLE}


@pytest.mark.parametrize(("draw", "least"), [(1, 26), (3, 15)])
def test_it_wins_often_with_little_effort(draw, least):
    starts = [Position.dealt(deal, draw) for deal in islice(shuffles(7), 40)]
    assert sum(wins(start, coach.play(start, effort=QUICK)) for start in starts) >= least


@pytest.mark.parametrize(("draw", "least"), [(1, 8), (3, 11)])
def test_in_vegas_it_sends_many_cards_home_and_leaves_none_that_could_go(draw, least):
    starts = [Position.dealt(deal, Rules.vegas(draw)) for deal in islice(shuffles(7), 40)]
    ends = [play_all(start, coach.play(start, effort=QUICK)) for start in starts]
    assert sum(end.cards_home for end in ends) >= 40 * least
    assert not any(move.to == HOME for end in ends for move in legal_moves(end))


def test_in_vegas_it_takes_the_most_from_cards_that_it_can_see_whole():
    source = random.Random(8)
    for _ in range(30):
        late = late_position(source, source.choice((1, 3)), 1)
        late = late._replace(rules=late.rules._replace(scoring=Scoring.VEGAS))
        assert play_all(late, coach.play(late, range(52))).cards_home == most_home(late, 5).home


def test_the_network_heeds_a_face_down_card_that_was_seen_before_an_undo():
    """The last pile's top card lies on all that it needs, too deep for a short look ahead."""
    gaps = []
    for deal in islice(shuffles(12), 14):
        start = Position.dealt(deal, 1)
        top = start.piles[6][-1]
        needs = [top - 4, *(card for card in PACK if fits_pile(top, (card,)))]
        if 4 <= top < 48 and not any(pile[-1] in needs for pile in start.piles):
            cards = list(deal)
            for depth, card in enumerate(needs):
                there, here = cards.index(card), deal.index(start.piles[6][depth])
                cards[there], cards[here] = cards[here], card
            start = Position.dealt(tuple(cards), 1)
            blind, told = (Seen.of(start, (*start.stock, *more)) for more in ((), needs))
            gaps.append(coach.chance(told, 0.001) - coach.chance(blind, 0.001))
    assert len(gaps) >= 5
    assert max(gaps) < -0.02


def test_a_won_game_has_no_line_and_is_certain():
    assert coach.choose(Seen.of(ending(draw=3))) == ((), 1)


def test_an_ace_goes_home_before_the_stock_is_turned():
    position = ending("2S | AS", stock=" ".join(rank + "S" for rank in "3456789TJQK"))
    assert coach.choose(Seen.of(position)).line == read_moves("AS-F")


def test_lines_are_weighed_on_the_same_layouts_and_a_salt_changes_them():
    seen = seen_after(Position.dealt(next(shuffles(8)), 3), [DRAW])
    first, again = coach.weigh(seen, [(DRAW,), (DRAW,)])
    (fresh,) = coach.weigh(seen, [(DRAW,)], salt=1)
    assert first.over(again) == (0, 0)
    assert sum(first.results) / 64 == pytest.approx(first.chance)
    assert 0 < abs(first.over(fresh).size) < 4 * first.over(fresh).error


def test_importing_the_coach_loads_no_compiler():
    check = "import sys, games.coach; sys.exit('numba' in sys.modules or 'numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
