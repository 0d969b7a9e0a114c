import random

import pytest

from games import coach
from games.advice import counsel
from games.advice.explain import explained
from games.advice.ideas import events_of, first_idea
from games.engine.moves import DRAW
from games.engine.notation import read_moves
from games.engine.position import Position
from games.engine.rules import play_all
from games.engine.seen import Seen, follow, seen_after
from games.solver.dealing import first_winnable
from games.solver.solve import solve
from games.solver.verdict import Verdict
from tests.support.deals import cards_named, reference
from tests.support.positions import position
from tests.support.seeded import shuffles, wander
from tools.benchmarks.coach.hints import hints_from


def winnable(seed, draw):
    return Position.dealt(first_winnable(shuffles(seed), draw).deal, draw)


@pytest.mark.parametrize("draw", [1, 3])
def test_ideas_win_after_careless_play_and_name_only_seen_cards(warm_solver, draw):
    games = (
        (start := winnable(seed, draw), wander(random.Random(seed), start, 20)) for seed in range(9)
    )
    start, moves = next(
        game for game in games if solve(play_all(*game), 60).verdict is Verdict.WINNABLE
    )
    for advice, _, played in hints_from(start, tuple(moves)):
        seen = seen_after(start, moves).known
        for move, reason in advice.steps:
            assert cards_named(reason) <= seen
            assert move == DRAW or move.card in seen
        moves = played
    assert play_all(start, moves).won


def test_where_the_coachs_line_loses_the_hint_differs_and_owns_up_to_hidden_cards(warm_solver):
    owned_up = 0
    for row in reference("verdicts-draw3")[:25]:
        line = coach.play(row.start, effort=0.05)
        if row.answer != "winnable" or play_all(row.start, line).won:
            continue
        # The last decision at which the win was still there.
        along = list(follow(row.start, line))
        turns = [at for at in range(len(line)) if not at or along[at][1] != along[at - 1][1]]
        at = max(at for at in turns if solve(along[at][0], 5).verdict is Verdict.WINNABLE)
        here, known = along[at]
        advice = counsel(row.start, line[:at], known)
        after = play_all(here, (step.move for step in advice.steps))
        assert solve(after, 60).verdict is Verdict.WINNABLE
        assert advice.idea.needs_hidden == ("face-down cards make it right" in advice.reason)
        owned_up += advice.idea.needs_hidden
    assert owned_up


def test_the_hint_is_one_of_the_coachs_best_lines_when_they_keep_the_win(warm_solver):
    row = reference("won-games")[0]
    looked = read_moves("draw " * 24)
    seen = seen_after(row.start, looked)
    advice, choices = counsel(row.start, looked, seen.known), coach.options(seen)
    chance = dict(choices)[tuple(step.move for step in advice.steps)]
    assert chance > choices[0].chance - 0.03


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (
            "draw draw 6D-1 5C-1",
            "Draw until you reach the 6♦, and move it onto the 7♠. Then the 5♣ can go on it. "
            "That turns up a card.",
        ),
        ("AH-F 2H-F", "Move these cards to the foundations: A♥ 2♥. That turns up a card."),
        (
            "draw draw draw draw draw draw 6D-1 5C-1",
            "Draw until you reach the 6♦, and move it onto the 7♠. Then the 5♣ can go on it. "
            "That turns up a card. Going through the stock again costs 40 points.",
        ),
        (
            "draw",
            "Draw from the stock. Look for a red six. "
            "Then the 5♣ can move, and you turn up a card.",
        ),
    ],
)
def test_words(line, words):
    table = position("7S", "KD QD | 5C", "JD | 2H", "AH", stock="9C 6D TS")
    seen = Seen.of(table, table.stock if " " in line else ())
    events = first_idea(events_of(seen, read_moves(line), score=40))
    assert next(explained(events, seen, needs_hidden=False)) == words
