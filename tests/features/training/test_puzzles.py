"""The puzzle's page, first tries and ratings."""

import html
import json
import random
import re
import time
from collections import Counter

import pytest

from accounts.models import Player
from games.engine import DRAW, code, read_moves
from games.features.players import erase
from games.features.training import bank, choosing, tries
from games.features.upkeep import audit
from games.models import Puzzle, PuzzleTry, Tally
from tests.support.training import answer, next_link, open_exercise, solve_next
from tests.support.visitor import Visitor, attributes, faces

pytestmark = pytest.mark.usefixtures("warm_solver")


def faults():
    return [each.text for each in audit.faults(mend=False)]


def test_a_guest_sees_one_puzzle_with_no_hidden_card_and_stores_nothing(guest):
    fields = open_exercise(guest)
    assert open_exercise(guest) == fields
    main, seen = attributes(guest.reply.text, "main"), Puzzle.objects.get(key=fields["puzzle"]).seen
    given = set(filter(None, json.loads(main["faces"]))) | faces(guest.reply.text)
    assert (main["kind"], given) == ("puzzle", set(map(code, seen.known)))
    assert not Player.objects.exists()


def test_a_right_answer_raises_the_rating_and_touches_no_tally(guest):
    before, after = re.search(r"Right! Puzzle rating: (\d+) → (\d+)", solve_next(guest)).groups()
    assert int(after) > int(before) == 1000
    assert f"Puzzle rating {after}" in guest.read("/me/")
    assert open_exercise(guest)["puzzle"] != PuzzleTry.objects.get().puzzle.key
    assert not Tally.objects.exists()


def test_the_tempting_move_is_answered_with_its_reason_and_the_solution(guest):
    bank.load_shipped()
    puzzle = Puzzle.objects.filter(theme="twins").exclude(worse_move="").first()
    said = answer(guest, {"puzzle": puzzle.key}, puzzle.worse_move)
    assert re.search(r"There is a better way .* You moved .* That covered .* Step 1:", said)
    steps = json.loads(html.unescape(re.search(r'data-effects="([^"]+)"', guest.reply.text)[1]))
    assert sum(map(len, steps)) == len(read_moves(puzzle.solution))


def test_a_longer_way_to_the_same_end_is_accepted(guest):
    bank.load_shipped()
    puzzle = Puzzle.objects.filter(draw=1, solution__contains="draw").first()
    round_the_stock = "draw " * (1 + sum(map(len, puzzle.seen.places[11:])))
    assert "Right!" in answer(guest, {"puzzle": puzzle.key}, round_the_stock + puzzle.solution)


def test_only_the_first_try_is_rated_and_a_resend_tells_the_same(guest):
    fields = open_exercise(guest)
    first = answer(guest, fields, "")
    assert "Here is the answer Puzzle rating: 1000" in first
    assert answer(guest, fields, "") == first
    stored = list(PuzzleTry.objects.values()), list(Puzzle.objects.order_by("pk").values("rating"))
    assert "rating" not in solve_next(guest, f"/train/?puzzle={fields['puzzle']}")
    assert "tried this one before" in guest.read("/train/", **fields)
    assert (
        list(PuzzleTry.objects.values()),
        list(Puzzle.objects.order_by("pk").values("rating")),
    ) == stored


@pytest.mark.parametrize("who_is_first", ["guest", "member"])
def test_signing_in_keeps_the_earlier_of_two_tries(member, guest, who_is_first):
    fields = open_exercise(guest)
    first, second = (guest, member) if who_is_first == "guest" else (member, guest)
    answer(first, fields, "")
    solve_next(second, f"/train/?puzzle={fields['puzzle']}")
    solve_next(guest)
    guest.sign_in("Robin")
    assert [each["solved"] for each in member.download()["puzzles"]] == [False, True]
    assert faults() == []


def test_a_wrong_rating_is_found_and_mended(guest):
    solve_next(guest)
    true = tries.rating_of(Player.objects.get())
    PuzzleTry.objects.update(rating=2000)
    assert ["the rating is wrong" in each.text for each in audit.faults(mend=True)] == [True]
    assert tries.rating_of(Player.objects.get()) == true


def test_tries_keep_a_guest_and_go_with_them(guest, time_machine, settings):
    solve_next(guest)
    time_machine.move_to(time.time() + 86_400 * (settings.GUEST_DAYS - 1))
    solve_next(guest)
    time_machine.shift(86_400 * 2)
    assert erase.delete_idle_guests() == 0
    erase.delete_player(Player.objects.get())
    assert not PuzzleTry.objects.exists()


@pytest.mark.parametrize("moves", ["7H", "KS-F KS-F", "draw " * 2_001, "<b>"])
def test_a_bad_line_is_refused_and_costs_no_try(guest, moves):
    reply = guest.client.post("/train/answer/", open_exercise(guest) | {"moves": moves})
    assert (reply.status_code, PuzzleTry.objects.count()) == (400, 0)


@pytest.mark.parametrize(
    "query", ["puzzle=x", "puzzle=%00", f"puzzle={'0' * 16}", "mistake=1", "mistake=²"]
)
def test_an_unknown_exercise_is_not_found(guest, query):
    assert guest.client.get(f"/train/?{query}").status_code == 404


def test_a_habit_has_five_puzzles_of_its_theme(guest):
    url = "/train/?theme=kings"
    for _ in range(5):
        said, url = solve_next(guest, url), next_link(guest)
    assert ("last one for this habit" in said, url) == (True, "/train/")
    assert [each.puzzle.theme for each in PuzzleTry.objects.all()] == ["kings"] * 5


def simulate(name, solves, count):
    """What a player is given and whether they solve it, with no page and no coach."""
    player, results = Player.objects.create(guest_key=name, seed=name), []
    for _ in range(count):
        puzzle = choosing.next_puzzle(player)
        results.append((puzzle, solved := solves(puzzle)))
        tries.record_puzzle(player, puzzle, "a line", solved=solved)
    return tries.rating_of(player).value, results


@pytest.mark.drill
def test_players_of_three_strengths_are_rated_in_order_and_solve_most_puzzles(db):
    """Each finds every move of a solution with a chance of its own."""
    source, ratings = random.Random(3), []
    for skill in (0.8, 0.88, 0.94):

        def solves(puzzle, skill=skill):
            moves = [move for move in read_moves(puzzle.solution) if move != DRAW]
            return all(source.random() < skill for _ in moves)

        rating, results = simulate(f"player {skill}", solves, 150)
        share = sum(solved for _, solved in results) / len(results)
        print(f"{skill}: rating {rating:.0f}, solved {share:.0%}")
        assert 0.6 <= share <= 0.85
        ratings.append(rating)
    assert ratings == sorted(ratings)


def test_puzzles_lean_to_a_theme_that_the_player_fails(db):
    def twins(name, fails):
        results = simulate(name, lambda puzzle: fails(puzzle), 60)[1]
        return Counter(puzzle.theme for puzzle, _ in results)["twins"]

    source = random.Random(5)
    weak = twins("weak", lambda puzzle: source.random() < (0.4 if puzzle.theme == "twins" else 0.9))
    strong = twins(
        "strong", lambda puzzle: source.random() < (1 if puzzle.theme == "twins" else 0.65)
    )
    assert weak > strong


def test_idle_time_adds_puzzles_only_where_they_are_played(guest, monkeypatch):
    open_exercise(guest)
    shipped = Puzzle.objects.first()
    deal = next(bank.puzzles.read_bank()).deal
    monkeypatch.setattr(bank, "shuffled", lambda: deal)
    monkeypatch.setattr(bank, "DEALS_AN_HOUR", 1)
    monkeypatch.setattr(bank, "DRAWS", [1])
    Puzzle.objects.filter(pk=shipped.pk).delete()
    bank.add_puzzles()
    assert not Puzzle.objects.filter(key=shipped.key).exists()
    solve_next(Visitor())
    bank.add_puzzles()
    assert Puzzle.objects.filter(key=shipped.key).exists()


def test_new_guests_move_no_puzzles_rating(guest):
    fields = open_exercise(guest)
    before = Puzzle.objects.get(key=fields["puzzle"])
    answer(guest, fields, before.solution)
    assert Puzzle.objects.get(pk=before.pk).rating == before.rating


def test_an_old_change_of_rating_is_not_told_again(guest):
    answer(guest, fields := open_exercise(guest), "")
    solve_next(guest)
    assert "rating" not in answer(guest, fields, "")
