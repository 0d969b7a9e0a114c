"""The searches, as named jobs. Their arguments and answers are plain JSON values.

Call one as `tasks.par.ask(...)`, from a chore or a view that has `@waits_for_jobs`. Rename a job
if its arguments or answer change, since answers are stored and machines upgrade in turn.
"""

from datetime import timedelta
from functools import partial
from itertools import count
from random import Random
from typing import Any

from django.utils.translation import gettext_lazy as _

from games import coach
from games.advice import Idea, advise_table, counsel
from games.engine import (
    Position,
    Rules,
    Seen,
    State,
    from_letters,
    read_logged,
    read_moves,
    shuffled,
    to_letters,
    write_moves,
)
from games.formats import read_table
from games.jobs.job import Job
from games.jobs.queues import HINTS, SEARCHES
from games.judge import judge, yardsticks
from games.puzzles import check_answer, puzzles_in
from games.solver import (
    Grade,
    candidates,
    fair_deal,
    first_of_grade,
    first_winnable,
    solve_position,
    wins,
)

MINUTE, HOUR, WEEK = timedelta(minutes=1), timedelta(hours=1), timedelta(weeks=1)


def job(label: Any, kept: timedelta, queue: Any = SEARCHES) -> partial[Job]:
    """`label` heads the page of a player who has to wait, and `kept` is how long answers last."""
    return partial(Job, queue=queue, label=label, kept=kept)


@job(_("Looking for a hint"), MINUTE, HINTS)
def hint(start: str, moves: str, known: list[int], last: Any, balance: int, price: int) -> Any:
    past = Position.from_text(start), read_moves(moves), known, last and Idea.from_data(last)
    return counsel(*past, balance, price).to_data()


@job(_("Looking for a hint"), MINUTE, HINTS)
def table_advice(table: str) -> Any:
    """Its sentences are given as their parts."""
    answer, steps, chance, outlook, aside = advise_table(read_table(table, Rules(1)))
    return (
        answer,
        [(write_moves(moves), text.parts) for moves, text in steps],
        chance,
        outlook.parts,
        aside.parts,
    )


@job(_("Reviewing your game"), HOUR)
def judgement(start: str, log: list[str], seconds: float, known_win: str, given: int) -> Any:
    plays = tuple(map(read_logged, log))
    return judge(Position.from_text(start), plays, seconds, read_moves(known_win), given).to_data()


@job(_("Reviewing your game"), WEEK)
def vegas_yardsticks(start: str, seconds: float) -> tuple[str, str, bool]:
    played, best, proven = yardsticks(Position.from_text(start), seconds)
    return write_moves(played), write_moves(best), proven


@job(_("Checking your answer"), MINUTE, HINTS)
def answer(position: str, known: list[int], line: str, solution: str, slack: float) -> Any:
    seen = Seen.of(Position.from_text(position), known)
    return check_answer(seen, read_moves(line), read_moves(solution), slack)


@job(_("Choosing a deal"), MINUTE)
def new_puzzles(deals: list[str], draw: int) -> list[str]:
    """The first of each deal that has one."""
    found = (next(puzzles_in(from_letters(deal), draw), None) for deal in deals)
    return [puzzle.to_text() for puzzle in found if puzzle]


@job(_("Looking for a win"), WEEK)
def solution(start: str) -> tuple[str, str]:
    """The verdict, and a tidy win."""
    verdict, line, _seconds = solve_position(Position.from_text(start), 5, short=True)
    return verdict, write_moves(line)


@job(_("Looking for a win"), MINUTE)
def verdict(start: str) -> str:
    return solve_position(Position.from_text(start), 5).verdict


@job(_("Looking for a win"), WEEK)
def par(start: str, uses_finish: bool) -> int:
    """The moves of the solver's win, perhaps only until Finish appears. Zero if it finds none."""
    state = State(Position.from_text(start))
    line = solve_position(state.position, 1, short=True).line
    for made, move in enumerate(line):
        if uses_finish and state.finishable:
            return made
        state = state.after_move(move)[0]
    return len(line)


@job(_("Choosing a deal"), MINUTE)
def offline_pack(secret: str, code: str, grade: str, wanted: int) -> list[str]:
    """Deals that follow from the secret, in letters. They are proven, except in Vegas."""
    rules, source = Rules.from_code(code), Random(bytes.fromhex(secret))
    if rules.is_vegas:
        return [to_letters(shuffled(source)) for _n in range(wanted)]
    shuffles = candidates(source, rules, Grade(grade))
    find = first_winnable if grade == Grade.ANY else partial(first_of_grade, grade=Grade(grade))
    return [
        to_letters(find(shuffles, rules.draw, passes=rules.passes).deal) for _n in range(wanted)
    ]


@job(_("Choosing a deal"), MINUTE)
def daily_deal(_day: str, grade: str) -> tuple[str, str, float]:
    """The letters, line and win rate of a deal that the coach wins. The date keeps days apart."""
    while True:
        deal, line, rate = fair_deal((shuffled() for _n in count()), Grade(grade))
        start = Position.dealt(deal, 1)
        if wins(start, coach.play(start)):
            return to_letters(deal), write_moves(line), rate
