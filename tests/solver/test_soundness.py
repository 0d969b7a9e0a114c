"""No shortcut may turn a win into "unwinnable". A wrong "winnable" cannot replay."""

import random
from collections import Counter
from itertools import islice

import pytest

from games.engine import Rules
from games.engine.position import Position
from games.engine.rules import legal_moves, play, play_all, reachable
from games.solver.budget import Budget
from games.solver.cards_home import most_home, most_home_within
from games.solver.kernels import dive
from games.solver.kernels.layout import EASIEST
from games.solver.kernels.masks import leads_of
from games.solver.lines import positions_along, wins
from games.solver.search import search as search_module
from games.solver.search.hindsight import turning_point
from games.solver.search.outline import Outline
from games.solver.search.search import Search
from games.solver.verdict import Verdict
from tests.solver import naive
from tests.support.deals import reference
from tests.support.seeded import late_position, shuffles, wander
from tools.benchmarks.samples import vegas_deals

pytestmark = pytest.mark.parametrize("draw", [1, 3])


def known_deals(draw, count):
    return [(row.start, row.answer) for row in reference(f"verdicts-draw{draw}")[:count]]


def checked_verdict(position, positions=50_000):
    search = Search(position)
    verdict = search.decide(position, Budget(positions=positions))
    if verdict is Verdict.WINNABLE:
        assert wins(position, search.line(position)), position.to_text()
    return verdict


@pytest.mark.parametrize("passes", [None, 3])
def test_agrees_with_an_exhaustive_search_of_late_positions(draw, passes):
    source, answers = random.Random(draw), Counter()
    for _ in range(700):
        position = late_position(source, draw, passes)
        verdict = checked_verdict(position)
        # A win has been replayed already, so most of the effort goes into the losses.
        if verdict is not Verdict.WINNABLE or answers[True] < 15:
            truth = naive.can_win(position, 300)
            expected = Verdict.WINNABLE if truth else Verdict.UNWINNABLE
            assert truth is None or verdict is expected, position.to_text()
            answers[truth] += 1
    assert min(answers[True], answers[False]) >= 15


@pytest.mark.parametrize("passes", [None, 2])
def test_no_legal_move_escapes_from_a_position_just_lost(draw, passes):
    """The first lost position of a game is where an unsound shortcut would show."""
    source, checked = random.Random(draw), 0
    for deal in islice(shuffles(draw), 60):
        start = Position.dealt(deal, Rules(draw, passes))
        positions = positions_along(start, wander(source, start, 120))
        first, _ = turning_point(Search(start), positions, Budget(positions=10_000))
        if first < len(positions):
            for move in legal_moves(positions[first]):
                assert checked_verdict(play(positions[first], move), 5_000) != Verdict.WINNABLE
            checked += 1
    assert checked >= 10


@pytest.mark.parametrize("is_limited", [False, True])
def test_no_easier_game_is_lost_along_a_win(draw, is_limited):
    won_at = Counter()
    winnable = [row[:2] for row in vegas_deals(draw) if row[1] == "winnable"][:40]
    for start, answer in winnable if is_limited else known_deals(draw, 60):
        search = Search(start)
        if answer != search.decide(start, Budget(positions=50_000)) or answer != "winnable":
            continue
        for position in positions_along(start, search.line(start))[::5]:
            *outline, home = Outline.of(position)
            for ease in range(EASIEST + 1):
                search.stack[dive.LOOSE : dive.EASE + 1] = *outline, leads_of(home), ease
                tables = search.layout, search.lost, search.won, search.stack
                outcome = dive.dive(*tables, 300, 0, False)[0]
                assert outcome != dive.LOST, position.to_text()
                won_at[ease] += outcome == dive.WON
    assert min(won_at[ease] for ease in range(EASIEST + 1)) >= (400 if is_limited else 700), won_at


def test_reference_deals_get_their_known_verdicts(draw):
    verdicts = Counter()
    for start, answer in known_deals(draw, 1_000):
        verdict = Search(start).decide(start, Budget(positions=20_000))
        assert verdict in (answer, Verdict.UNKNOWN), start.to_text()
        verdicts[verdict] += 1
    assert verdicts[Verdict.UNKNOWN] <= 50


def test_a_full_table_costs_time_and_not_truth(draw, monkeypatch):
    monkeypatch.setattr(search_module, "_FIRST_SLOTS", 64)
    monkeypatch.setattr(search_module, "_MOST_LOST_SLOTS", 256)
    monkeypatch.setattr(search_module, "_MOST_WON_SLOTS", 32)
    verdicts = Counter()
    for start, answer in known_deals(draw, 100):
        search = Search(start)
        verdict = search.decide(start, Budget(positions=5_000))
        assert verdict in (answer, Verdict.UNKNOWN)
        verdicts[verdict] += 1
        assert len(search.lost) <= 256
        assert len(search.won) == 32
    assert verdicts[Verdict.WINNABLE] >= 60, verdicts
    assert verdicts[Verdict.UNWINNABLE] >= 3, verdicts


def test_an_outline_forgets_only_places_in_the_stock_that_offer_the_same_cards(draw):
    source, merged = random.Random(draw), 0
    for _ in range(200):
        position = late_position(source, draw)
        talon = position.stock + position.waste[::-1]
        fresh = position._replace(places=(*position.places[:11], (), talon))
        if Outline.of(position) == Outline.of(fresh):
            assert reachable(position).keys() == reachable(fresh).keys()
            merged += position != fresh
    assert merged >= 20


def test_the_most_cards_home_agree_with_an_exhaustive_search_of_late_positions(draw):
    source, gains = random.Random(draw), Counter()
    for _ in range(600):
        position = late_position(source, draw, source.choice((1, 1, 3)))
        home, line, proven = most_home(position, 5)
        assert (play_all(position, line).cards_home, proven) == (home, True), position.to_text()
        if home < 52 and (truth := naive.most_home(position, 600)) is not None:
            assert home == truth, position.to_text()
            gains[home > position.cards_home] += 1
    assert gains[True] >= 10, gains


def test_vegas_deals_get_their_known_verdicts_and_most_cards_home(draw):
    decided = 0
    for start, answer, most in vegas_deals(draw):
        assert checked_verdict(start, 5_000) in (answer, Verdict.UNKNOWN), start.to_text()
        home, line, proven = most_home_within(start, Budget(positions=20_000))
        assert play_all(start, line).cards_home == home <= most
        assert home == most or not proven, start.to_text()
        decided += proven
    assert decided >= 75
