import json
import random

import pytest

from games import coach
from games.engine.actions import Verb
from games.engine.cards import PACK, shuffled
from games.engine.moves import DRAW
from games.engine.notation import read_moves
from games.engine.position import Position
from games.engine.rules import play_all
from games.engine.seen import seen_after
from games.judge import Judgement, decisions, judge
from games.judge.accuracy import mark
from games.judge.explain import heading, steps_of, why
from games.judge.findings import Ending, Finding
from games.solver.lines import wins
from games.solver.solve import solve
from games.solver.verdict import Verdict
from tests.support.deals import cards_named, decided, reference
from tests.support.seeded import reshuffled, wander
from tests.support.trap import BLUNDER, SAFE, TRAP
from tools.benchmarks.coach.review import grabbing_play


def careless(seed):
    source = random.Random(seed)
    start = Position.dealt(shuffled(source), (1, 3)[seed % 2])
    return start, grabbing_play(source, start)[:70]


@pytest.fixture(scope="module")
def games():
    return [(start, judge(start, moves)) for start, moves in map(careless, range(8))]


def by_seen_cards(judgement):
    return [(each.first_chance, each.swings, each.mistakes) for each in judgement.reports]


def test_shuffling_the_unseen_cards_changes_no_chance_or_mistake(games):
    source, with_mistakes = random.Random(0), 0
    for start, judgement in games:
        moves = judgement.reports[0].moves
        other = reshuffled(source, start, seen_after(start, moves).known)
        again = judge(other, moves)
        assert (by_seen_cards(again), again.accuracy) == (
            by_seen_cards(judgement),
            judgement.accuracy,
        )
        with_mistakes += other != start and bool(judgement.reports[0].mistakes)
    assert with_mistakes >= 2


def test_a_mistake_has_a_legal_line_that_moves_a_card_and_words_that_name_seen_cards(games):
    found = [(start, each.reports[0]) for start, each in games]
    assert sum(len(report.mistakes) for _, report in found) >= 3
    for start, report in found:
        for at, cost, instead, reason in report.mistakes:
            seen = seen_after(start, report.moves[: at - 1])
            assert seen.until_new(instead) == instead
            assert set(instead) != {DRAW}
            assert cost == pytest.approx(report.costs[at], abs=0.001)
            assert (
                cards_named(
                    " ".join(
                        [why(reason), *(step.text for step in steps_of(seen.imagined(), instead))]
                    )
                )
                <= seen.known
            )


def test_the_chance_moves_by_luck_only_at_a_new_card_and_play_never_raises_it(games):
    for start, ((report,), *_) in games:
        assert all(cost > 0 for cost in report.costs.values())
        assert all(0 <= chance <= 1 for chance in report.chances.values())
        for at in (swing.at for swing in report.swings if not swing.by_player):
            before, after = (seen_after(start, report.moves[:made]) for made in (at - 1, at))
            assert before.known < after.known


def test_a_judgement_is_stored_whole(games):
    for _, judgement in games:
        assert Judgement.from_data(json.loads(json.dumps(judgement.to_data()))) == judgement


def test_the_coach_wins_with_no_mistake_and_outranks_careless_play(games):
    start = Position.dealt(shuffled(random.Random(4)), 1)
    (report,), accuracy, *_ = judge(start, coach.play(start, effort=0.3))
    assert not report.mistakes
    assert accuracy > 85 > sum(judgement.accuracy for _, judgement in games) / len(games)


def test_accuracy_falls_with_the_size_and_number_of_slips_and_counts_the_cards_played():
    assert [mark(costs, 45) for costs in ([], [0.04], [0.2], [0.6])] == [100, 94.6, 88.4, 80.7]
    assert mark([0.05] * 4, 45) < mark([0.2], 45)
    assert 0 < mark([0.2], 5) < mark([0.2], 20) < mark([0.2], 45)


def test_moves_that_only_reverse_others_lower_the_accuracy_but_are_no_mistake():
    there_and_back = read_moves("AC-2 AC-F")
    start = Position.dealt((0, *PACK[1:5], *PACK[6:8], PACK[5], *PACK[8:]), 1)
    tidy = judge(start, read_moves("AC-F"))
    dithering = judge(start, read_moves("AC-F") + there_and_back * 3)
    assert (tidy.accuracy, dithering.accuracy) == (100, mark([0.0004] * 5, 0))
    assert not dithering.reports[0].costs
    assert judge(start, read_moves("draw " * 60)).accuracy == 100


def test_a_knowable_mistake_that_loses_the_deal_is_blamed():
    judgement = judge(TRAP, (*SAFE, BLUNDER))
    (report,), at = judgement.reports, len(SAFE) + 1
    assert heading(judgement, report).headline == f"Move {at} lost the game"
    assert report.win[: at - 1] == SAFE
    assert report.win[at - 1 :][: len(report.mistakes[0].instead)] == report.mistakes[0].instead
    assert wins(TRAP, report.win)


def test_a_loss_is_bad_luck_only_if_the_play_was_sound(games):
    lost = [(start, each.reports[0]) for start, each in games if each.reports[0].lost_at]
    assert lost
    for start, report in lost:
        if report.finding is Finding.LUCK:
            assert not report.mistakes
            assert sum(report.costs.values()) < 0.15
        if report.finding is Finding.MISTAKE:
            assert report.lost_at in [mistake.at for mistake in report.mistakes]
        assert report.win[: report.lost_at - 1] == report.moves[: report.lost_at - 1]
        assert (
            solve(play_all(start, report.moves[: report.lost_at]), 5).verdict is Verdict.UNWINNABLE
        )


def test_giving_up_is_no_mistake():
    judgement = judge(TRAP, SAFE)
    (report,) = judgement.reports
    assert heading(judgement, report).headline == "You could still have won"
    assert (report.mistakes, judgement.accuracy) == ((), 100)
    assert report.last_chance > 0.5


def test_no_moves_are_said_plainly():
    hopeless = decided("unwinnable")[0]
    openings = [heading(found := judge(at, ()), *found.reports) for at in (TRAP, hopeless.start)]
    assert openings == [
        ("You left this deal without making a move", "It can be won."),
        ("This deal was impossible", "No moves could win it, so it was not your fault."),
    ]


def test_a_mistake_that_was_undone_is_shown_and_lowers_the_accuracy():
    rest = solve(play_all(TRAP, SAFE), 5, short=True).line
    judgement = judge(TRAP, (*SAFE, BLUNDER, Verb.UNDO, *rest))
    undone, won = judgement.reports
    assert (undone.ending, undone.finding) == (Ending.UNDONE, Finding.MISTAKE)
    assert (won.ending, won.last_chance, judgement.taken_back) == (Ending.WON, 1, 1)
    assert heading(judgement, won).headline == "You won, after you took back a mistake"
    assert judgement.accuracy < judge(TRAP, SAFE + rest).accuracy


def test_cards_seen_before_a_restart_count_as_seen():
    row = reference("won-games")[0]
    first, second = judge(row.start, (*row.line[:-1], Verb.RESTART, DRAW)).reports
    assert first.first_chance < 0.97
    assert second.first_chance == 1


def test_a_move_after_a_hint_is_not_judged_whatever_is_hidden_and_is_not_called_bad_luck():
    plays = (*SAFE, Verb.HINT, BLUNDER)
    judgement = judge(TRAP, plays)
    assert (judgement.reports[0].mistakes, judgement.accuracy) == ((), 100)
    assert "did not judge" in heading(judgement, *judgement.reports).detail
    other = reshuffled(random.Random(9), TRAP, seen_after(TRAP, (*SAFE, BLUNDER)).known)
    assert by_seen_cards(judge(other, plays)) == by_seen_cards(judgement)


def test_a_losing_move_that_was_taken_back_did_not_cost_the_game():
    judgement = judge(TRAP, (*SAFE, BLUNDER, Verb.UNDO, Verb.REDO, Verb.RESTART))
    headline, detail = heading(judgement, *judgement.reports)
    assert headline == "Move 60 lost this try"
    assert detail.endswith("you could still win when you left.")
    assert judgement.reports[0].ending is Ending.RESTARTED


def test_the_longest_game_asks_the_coach_a_bounded_number_of_questions(monkeypatch):
    asked, weigh = [], coach.weigh

    def counted(seen, lines, *more):
        asked.extend(map(len, lines))
        return weigh(seen, lines, 2)

    monkeypatch.setattr(decisions.coach, "weigh", counted)
    start = Position.dealt(shuffled(source := random.Random(3)), 3)
    assert len(judge(start, wander(source, start, 10_000), 0.1).reports[0].moves) == 10_000
    assert len(asked) < 600
    assert max(asked) < 400
