"""A whole game: the coach says what could be known, and the solver what this very deal held."""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from games.advice import counsel
from games.engine.actions import Play, Verb
from games.engine.finish import finishing_line
from games.engine.history import Attempt, History, attempts
from games.engine.moves import Line
from games.engine.position import Position
from games.engine.rules import play_all
from games.engine.seen import Seen, showing
from games.judge.accuracy import accuracy_of
from games.judge.course import Course, course_of, unjudged
from games.judge.decisions import weigh_decision
from games.judge.findings import Ending, Finding, Judgement, Report, Swing
from games.solver.review import SECONDS, Hindsight, Outcome, review
from games.solver.solve import solve
from games.solver.verdict import Verdict

MOST_ATTEMPTS = 6
FAIR_MOVE, FAIR_GAME = 0.03, 0.15
"""A loss is bad luck if the losing move and all the moves together cost less than these."""


def judge(
    start: Position,
    plays: Sequence[Play],
    seconds: float = SECONDS,
    known: Line = (),
    given: int = 0,
) -> Judgement:
    """The solver has `seconds` for the last attempt, and as long for the others together.

    `known` is a win from the deal, if there is one to hand. The first `given` plays were made
    for the player.
    """
    start, history, weigh = start.played_to_win(), History(plays), cache(weigh_decision)
    *earlier, last = tried = attempts(start, history, MOST_ATTEMPTS)
    standing = len(history.standing)

    def report(attempt: Attempt, seconds: float, win: Line) -> Report:
        moves, stands = attempt.moves, attempt is last and standing == len(last.moves)
        if stands and Verb.FINISH in plays[-1:]:
            moves += _short_finish(play_all(start, moves), seconds)
        ending = _ending(attempt, plays, stands=stands, won=play_all(start, moves).won)
        course = course_of(start, attempt, weigh, unjudged(start, attempt, plays, given))
        return _report(start, moves, ending, course, seconds, win)

    final = report(last, seconds, known)
    if final.outcome is Outcome.ALIVE and final.ending is not Ending.WON:
        final = final._replace(missed=_missed(start, last, final.win))
    reports = (*(report(each, seconds / len(earlier), final.win) for each in earlier), final)
    return Judgement(
        reports, accuracy_of(start, tried, reports), len(history.made) - standing, standing
    )


def _report(
    start: Position, moves: Line, ending: Ending, course: Course, seconds: float, known: Line
) -> Report:
    hindsight = review(start, moves, seconds, known)
    if ending is Ending.WON:
        won = Swing(len(moves), 1.0, by_player=False)
        course = course._replace(swings=(*course.swings, won))
    losing = next((each for each in course.mistakes if each.at == hindsight.lost_at), None)
    saved = _win_after(start, moves[: losing.at - 1] + losing.instead, seconds) if losing else ()
    win = saved or _own_win(start, moves, hindsight, seconds) or hindsight.line
    report = Report(moves, ending, Finding.UNKNOWN, *hindsight[:3], win, **course._asdict())
    return report._replace(finding=Finding.MISTAKE if saved else _finding(report))


def _missed(start: Position, attempt: Attempt, win: Line) -> Line:
    position = play_all(start, attempt.moves)
    known = showing(position).union(*attempt.known[-1:])
    advice = counsel(start, attempt.moves, known)
    if advice.verdict is Verdict.WINNABLE:
        return tuple(step.move for step in advice.steps)
    # A hint has less time than a review.
    follows = win[: len(attempt.moves)] == attempt.moves
    return Seen.of(position, known).until_new(win[len(attempt.moves) :]) if follows else ()


def _short_finish(position: Position, seconds: float) -> Line:
    """The engine's line only shows that Finish is due, and may go round the stock many times."""
    lines = solve(position, seconds / 3, short=True).line, finishing_line(position) or ()
    return min(filter(None, lines), key=len, default=())


def _ending(attempt: Attempt, plays: Sequence[Play], *, stands: bool, won: bool) -> Ending:
    if stands:
        return Ending.WON if won else Ending.LEFT
    verbs = takewhile(lambda play: isinstance(play, Verb), plays[attempt.indexes[-1] + 1 :])
    return Ending.RESTARTED if Verb.RESTART in verbs else Ending.UNDONE


def _win_after(start: Position, moves: Line, seconds: float) -> Line:
    position = play_all(start, moves)
    rest = solve(position, seconds / 3, short=True).line
    return moves + rest if rest or position.won else ()


def _own_win(start: Position, moves: Line, hindsight: Hindsight, seconds: float) -> Line:
    """A win that keeps every move before the losing one."""
    if hindsight.lost_at and hindsight.instead:
        return _win_after(start, (*moves[: hindsight.lost_at - 1], hindsight.instead), seconds)
    if hindsight.outcome is Outcome.ALIVE and not play_all(start, moves).won:
        return _win_after(start, moves, seconds)
    return ()


def _finding(report: Report) -> Finding:
    if report.ending is Ending.WON:
        return Finding.WON
    if report.outcome is Outcome.NEVER:
        return Finding.NEVER
    if not report.moves:
        return Finding.UNPLAYED
    if report.outcome is Outcome.ALIVE:
        return Finding.ALIVE
    if not report.lost_at:
        return Finding.UNKNOWN
    costs = {each.at: each.cost for each in report.faults}
    # With one pass, the whole chance may be less than a fair move's cost.
    fair = min(FAIR_MOVE, report.first_chance / 10)
    if report.lost_at in report.unjudged or costs.get(report.lost_at, 0) > fair:
        return Finding.DOUBTFUL
    played_well = not report.mistakes and sum(costs.values()) < FAIR_GAME
    return Finding.LUCK if played_well else Finding.LUCK_AND_PLAY
