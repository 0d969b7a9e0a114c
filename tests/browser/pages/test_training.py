"""Puzzles and drills on the real table, and the nudge."""

import pytest
from playwright.sync_api import expect

from games.engine import write_cards, write_moves
from games.features.review import background
from games.features.training import bank
from games.models import Mistake, Puzzle, PuzzleTry
from games.puzzles import read_bank
from tests.support.deals import LOST
from tests.support.trap import TRAP_DEAL, TRAPPED

TAKE_BACKS = (each for each in read_bank() if each.theme == "take-back" and not each.tempting)
STUCK = [each for each in TAKE_BACKS if each.position.stock][:5]


def heading(table):
    return expect(table.page.get_by_role("heading", level=1))


@pytest.mark.drill
def test_from_giving_up_through_the_review_and_its_drill_to_the_habit(phone):
    page = phone.page
    for each in STUCK:
        phone.practise(write_cards(each.deal)).skip_to(write_moves(each.moves)).throw_in()
    page.get_by_role("link", name="Review it").click()
    lesson = page.locator(".lesson:visible")
    expect(lesson).to_contain_text("At the end: Taking a card back")
    with page.expect_navigation():
        lesson.get_by_role("link", name="Find a better move").click()
    phone.still().play(Mistake.objects.filter(is_drill=True).first().solution)
    heading(phone).to_have_text("Right!")

    for _ in range(2):
        background.review_ended_games()
    page.get_by_role("link", name="Your progress").click()
    expect(page.locator("#habit")).to_contain_text("take a card back")
    page.get_by_role("link", name="Practise with five puzzles").click()
    expect(page.locator("#task")).to_contain_text("1 of 5")


def test_the_same_mistake_is_answered_at_once_and_the_better_line_has_steps(phone):
    phone.practise(TRAP_DEAL).skip_to(TRAPPED).throw_in()
    phone.page.get_by_role("link", name="Review it").click()
    with phone.page.expect_navigation():
        phone.page.get_by_role("link", name="Find a better move").click()
    before = phone.still().layout()
    phone.play(TRAPPED.split()[-1])
    heading(phone).to_have_text("There is a better way")
    assert phone.layout() == before
    phone.button("Next step").click()
    assert phone.layout() != before


def test_a_puzzle_outlasts_a_reload_and_a_dropout_and_is_rated_once(phone):
    page = phone.open("/train/").page
    puzzle, start = Puzzle.objects.get(key=page.url.rpartition("=")[2]), phone.layout()
    phone.play("draw").button("Undo").click()
    assert phone.layout() == start == phone.reload().layout()
    page.context.set_offline(True)
    *first, last = puzzle.solution.split()
    phone.play(" ".join(first)).drag(*last.split("-"))
    expect(page.get_by_role("alert")).to_contain_text("could not check")
    page.context.set_offline(False)
    phone.button("Try again").click()
    expect(page.locator("#rating")).to_contain_text("1000 →")
    phone.reload().button("Show the answer").click()
    heading(phone).to_have_text("Here is the answer")
    assert [each.solved for each in PuzzleTry.objects.all()] == [True]


def test_a_card_in_the_strip_is_drawn_by_one_tap(phone):
    bank.load_shipped()
    puzzle = Puzzle.objects.filter(draw=1, solution__startswith="draw draw draw").first()
    card = next(word for word in puzzle.solution.split() if word != "draw")[:2]
    order = [*puzzle.seen.places[11], *reversed(puzzle.seen.places[12])]
    phone.open(f"/train/?puzzle={puzzle.key}")
    phone.page.locator(".stock button").nth(write_cards(order).split().index(card)).tap()
    expect(phone.card(card)).to_have_attribute(
        "data-depth", str(write_cards(order).split().index(card))
    )
    phone.expect_at(card, "waste")


@pytest.mark.parametrize("has_move", [True, False])
def test_two_idle_passes_bring_a_nudge_only_if_there_is_a_move(table, has_move):
    deal, moves = (
        (write_cards(STUCK[0].deal), write_moves(STUCK[0].moves))
        if has_move
        else (LOST.deal, LOST.moves)
    )
    notice = table.practise(deal).skip_to(moves).page.locator("#toast")
    expect(notice).to_be_hidden()
    table.skip_to("draw " * 50).play("draw")
    if has_move:
        expect(notice).to_contain_text("There is still a move.")
        assert table.game.hints == 0
        table.button("Show me").click()
        expect(table.page.locator(".hinted")).not_to_have_count(0)
        assert table.saved().game.hints == 1
    else:
        expect(table.page.locator("#stuck")).to_be_visible()
        expect(notice).to_be_hidden()
