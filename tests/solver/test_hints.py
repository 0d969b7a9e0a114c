import random
from itertools import islice

import pytest

from games.engine.moves import DRAW
from games.engine.notation import read_moves
from games.engine.position import PILES, Position
from games.engine.rules import legal_moves, play_all
from games.engine.seen import showing
from games.solver import hints
from games.solver.dealing import first_winnable
from games.solver.hints import Plan, advise
from games.solver.lines import positions_along
from games.solver.reasons import reason_for
from games.solver.solve import solve
from games.solver.verdict import Verdict
from tests.support.deals import LOST, cards_named, decided, reference
from tests.support.positions import ending
from tests.support.seeded import reshuffled, shuffles, wander


@pytest.fixture(autouse=True)
def _unhurried(monkeypatch):
    """A slow machine must not change the answers."""
    monkeypatch.setattr(hints, "_SEARCH_SECONDS", 60)
    monkeypatch.setattr(hints, "_ALL_SECONDS", 60)


def dealt_plan(seed, draw):
    _, deal, line = first_winnable(shuffles(seed), draw)
    return Plan(Position.dealt(deal, draw), line)


def follow(start, moves, plan, *, keep_plan=True):
    """Take hints to the win, checking each, and return how many there were."""
    moves, seen = list(moves), set()
    while not (position := play_all(start, moves)).won:
        assert position not in seen
        seen.add(position)
        hint = advise(start, moves, plan)
        assert hint.verdict is Verdict.WINNABLE
        hidden = [card for pile in PILES for card in position.piles[pile][: position.down[pile]]]
        assert cards_named(hint.reason).isdisjoint((*hidden, *position.stock))
        moves.append(hint.move)
        plan = hint.plan if keep_plan else None
    return len(seen)


@pytest.mark.parametrize("draw", [1, 3])
def test_hints_alone_win_in_far_fewer_moves_than_the_stored_line(draw):
    plans = [dealt_plan(seed, draw) for seed in range(3)]
    moves = sum(follow(plan.start, (), plan) for plan in plans)
    assert moves < 0.75 * sum(len(plan.line) for plan in plans)


@pytest.mark.parametrize("draw", [1, 3])
def test_hints_win_after_the_player_has_left_the_plan(draw):
    source, played = random.Random(draw), 0
    for seed in range(6):
        plan = dealt_plan(seed, draw)
        moves = wander(source, plan.start, 25)
        if solve(play_all(plan.start, moves), 60).verdict is Verdict.WINNABLE:
            played += bool(follow(plan.start, moves, plan))
    assert played >= 2


@pytest.mark.parametrize("draw", [1, 3])
def test_hints_win_when_no_plan_is_handed_back(draw):
    start, line = dealt_plan(0, draw)
    assert follow(start, line[: len(line) // 3], None, keep_plan=False)


def test_a_lost_game_says_how_far_to_undo():
    for row in reference("lost-games")[:12]:
        hint = advise(row.start, row.line)
        assert (hint.verdict, hint.move) == (Verdict.UNWINNABLE, None)
        assert hint.undo == len(row.line) - int(row.answer) + 1


def test_thousands_of_moves_are_no_obstacle():
    moves = LOST.line + (DRAW,) * 3_000
    assert advise(LOST.start, moves).undo == len(moves) - int(LOST.answer) + 1


def test_a_deal_that_could_never_be_won_has_nothing_to_undo():
    hint = advise(decided("unwinnable")[0].start, [DRAW, DRAW])
    assert (hint.verdict, hint.undo) == (Verdict.UNWINNABLE, None)
    assert "impossible" in hint.reason


def test_a_won_game_gets_no_move():
    assert advise(*dealt_plan(0, 1)).move is None


def test_a_plan_that_does_not_win_is_not_believed():
    start, moves = LOST.start, LOST.line
    lost = play_all(start, moves)
    for line in ((DRAW,), read_moves("KS-F")):
        assert advise(start, moves, Plan(lost, line)).verdict is Verdict.UNWINNABLE


def test_out_of_time_the_hint_is_a_tip_and_says_so(monkeypatch):
    monkeypatch.setattr(hints, "_SEARCH_SECONDS", 0)
    monkeypatch.setattr(hints, "_ALL_SECONDS", 0)
    starts = [Position.dealt(deal, 3) for deal in islice(shuffles(0), 20)]
    unsure = [(at, hint) for at in starts if (hint := advise(at, ())).verdict is Verdict.UNKNOWN]
    assert unsure
    for start, hint in unsure:
        assert hint.move in legal_moves(start)
        assert "not sure" in hint.reason


@pytest.mark.usefixtures("cold")
def test_before_the_solver_is_ready_hints_follow_the_plan_or_the_tips():
    plan = dealt_plan(0, 1)
    assert follow(plan.start, (), plan)
    hint = advise(plan.start, ())
    assert hint.verdict is Verdict.UNKNOWN
    assert hint.move in legal_moves(plan.start)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (
            "JS-3",
            "Move the J♠ onto the Q♥. "
            "That turns up a card in the pile with the most face-down cards.",
        ),
        ("QD-4", "Move the Q♦ onto the K♣. That turns up a card."),
        ("QH-4", "Move the Q♥ onto the K♣. That makes room for a king."),
        ("QC-5", "Move the Q♣ from the waste onto the K♥."),
        ("draw", "Turn the waste over. The other moves can wait."),
    ],
)
def test_reasons(move, reason):
    position = ending("QS KS | JS", "KD | QD", "QH", "KC", "KH", waste="QC")
    assert reason_for(position, *read_moves(move)) == reason


def test_a_reason_does_not_depend_on_the_face_down_cards():
    source = random.Random(0)
    for deal in islice(shuffles(0), 10):
        start = Position.dealt(deal, 1)
        for position in positions_along(start, wander(source, start, 80)):
            other = reshuffled(source, position, showing(position).union(position.waste))
            for move in legal_moves(position):
                assert reason_for(position, move) == reason_for(other, move)
