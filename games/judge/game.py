"""A whole game: the coach says what could be known, and the solver what this very deal held."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache

from games.engine.actions import Play, Verb
from games.engine.finish import finishing_line
from games.engine.history import Attempt, History, attempts
from games.engine.position import Position
from games.engine.rules import play_all
from games.judge.accuracy import accuracy_of
from games.judge.course import Weigh, course_of
from games.judge.decisions import weigh_decision
from games.judge.findings import Ending, Finding, Judgement, Report, Swing
from games.solver.lines import Line
from games.solver.review import SECONDS, Outcome, Review, review
from games.solver.solve import solve

MOST_ATTEMPTS = 6
FAIR_MOVE, FAIR_GAME = 0.03, 0.15
"""A loss is bad luck if the losing move and all the moves together cost less than these."""


def judge(
    start: Position, plays: Sequence[Play], seconds: float = SECONDS, known: Line = ()
) -> Judgement:
    """The solver has `seconds` for the last attempt, and as long for the others together.

    `known` is a win from the deal, if there is one to hand.
    """
    history, weigh = History(plays), cache(weigh_decision)
    *earlier, last = tried = attempts(start, history, MOST_ATTEMPTS)
    stands = len(history.standing) == len(last.moves)
    reports = [_report(start, last, plays, weigh, seconds, known, stands=stands)]
    for attempt in earlier:
        share, win = seconds / len(earlier), reports[-1].win
        reports.insert(-1, _report(start, attempt, plays, weigh, share, win, stands=False))
    taken_back = len(history.made) - len(history.standing)
    return Judgement(tuple(reports), accuracy_of(start, tried, reports), taken_back)


def _report(
    start: Position,
    attempt: Attempt,
    plays: Sequence[Play],
    weigh: Weigh,
    seconds: float,
    known: Line,
    *,
    stands: bool,
) -> Report:
    moves = attempt.moves
    if stands and Verb.FINISH in plays[-1:]:
        moves += finishing_line(play_all(start, moves)) or ()
    ending = _ending(attempt, plays, stands=stands, won=play_all(start, moves).won)
    hindsight = review(start, moves, seconds, known)
    hints = [index for index, play in enumerate(plays) if play in (Verb.HINT, Verb.ADVICE)]

    def followed_a_hint(begins: int, at: int) -> bool:
        """A hint knows the hidden cards, so a move after one that kept the win is no fault."""
        since = attempt.indexes[begins - 1] if begins else -1
        kept_the_win = hindsight.outcome is Outcome.ALIVE or at < (hindsight.lost_at or 0)
        return kept_the_win and bisect(hints, since) < bisect(hints, attempt.indexes[at - 1])

    first_chance, swings, mistakes = course_of(start, attempt, weigh, followed_a_hint)
    if ending is Ending.WON:
        swings += (Swing(len(attempt.moves), 1.0, by_player=False),)
    losing = next((each for each in mistakes if each.at == hindsight.lost_at), None)
    saved = _win_after(start, moves[: losing.at - 1] + losing.instead, seconds) if losing else ()
    win = saved or _own_win(start, moves, hindsight, seconds) or hindsight.line
    report = Report(
        moves,
        ending,
        Finding.UNKNOWN,
        *hindsight[:3],
        win,
        first_chance,
        swings,
        mistakes,
    )
    return report._replace(finding=Finding.MISTAKE if saved else _finding(report))


def _ending(attempt: Attempt, plays: Sequence[Play], *, stands: bool, won: bool) -> Ending:
    if stands:
        return Ending.WON if won else Ending.LEFT
    back = (play for play in plays[attempt.indexes[-1] :] if play in (Verb.UNDO, Verb.RESTART))
    return Ending.RESTARTED if next(back) == Verb.RESTART else Ending.UNDONE


def _win_after(start: Position, moves: Line, seconds: float) -> Line:
    position = play_all(start, moves)
    rest = solve(position, seconds / 3, short=True).line
    return moves + rest if rest or position.won else ()


def _own_win(start: Position, moves: Line, hindsight: Review, seconds: float) -> Line:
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
    if report.costs.get(report.lost_at, 0) >= FAIR_MOVE:
        return Finding.DOUBTFUL
    played_well = not report.mistakes and sum(report.costs.values()) < FAIR_GAME
    return Finding.LUCK if played_well else Finding.LUCK_AND_PLAY
