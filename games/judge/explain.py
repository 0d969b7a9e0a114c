"""Chooses the sentences of a review."""

from itertools import islice
from typing import NamedTuple

from games.engine.describe import card_moves, instruction
from games.engine.moves import DRAW, Effect, Line
from games.engine.position import STOCK, Position
from games.engine.rules import effects_along, play_all
from games.judge.course import MOST_MISTAKES
from games.judge.findings import Ending, Finding, Judgement, Report
from games.judge.reasons import Harm, Reason
from games.wording import HarmText, HintText, ReviewText, Text, paragraph

_HARD_TO_SEE = 0.1
_ABOUT_ANOTHER_CARD = (
    Harm.TOOK_PLACE,
    Harm.TOOK_SPACE,
    Harm.SENT_HOME,
    Harm.NEEDLESS,
    Harm.OVERLOOKED,
)
"""These name a card that the move did not touch, so the review says where it lay."""


class Heading(NamedTuple):
    headline: Text
    detail: Text


def why(reason: Reason) -> Text:
    harm, card, other, down, lies_in = reason
    cards = {"card": card} if other is None else {"card": card, "other": other}
    text = HarmText[harm.name](**cards)
    if harm not in _ABOUT_ANOTHER_CARD:
        return text
    if lies_in is not None:
        place = HarmText.IN_STOCK if lies_in == STOCK else HarmText.IN_WASTE
        return paragraph(text, place(card=card))
    return paragraph(text, HarmText.ON_FACE_DOWN(card=card, count=down) if down else None)


class Step(NamedTuple):
    text: Text
    effects: tuple[Effect, ...] = ()
    """A card's move, after the draws that lead to it."""


def steps_of(position: Position, line: Line, *, was_left: bool = False) -> list[Step]:
    """One for each card that the line moves, and a last that says what it comes to."""
    effects, steps = iter(effects_along(position, line)), []
    for move in card_moves(position, line):
        steps.append(Step(instruction(move), tuple(islice(effects, move.draws + 1))))
    if not steps:
        end = ReviewText.DRAW_ON if was_left else ReviewText.WAIT
    elif line[-1] == DRAW:
        end = ReviewText.THEN_DRAW
    elif steps[-1].effects[-1].turned:
        return [*steps, Step(HintText.TURNS_UP())]
    else:
        end = ReviewText.THEN_WINS if play_all(position, line).won else ReviewText.THEN_ALIVE
    return [*steps, Step(end())]


def heading(judgement: Judgement, report: Report) -> Heading:
    headline, detail = _finding(judgement, report)
    if report is judgement.reports[-1] and (report.lost_at or 0) > judgement.standing:
        detail = paragraph(detail, ReviewText.TAKEN_BACK())
    return Heading(headline, detail)


def _finding(judgement: Judgement, report: Report) -> Heading:
    number = report.lost_at
    match report.finding:
        case Finding.WON:
            return _won(judgement, report)
        case Finding.NEVER:
            return Heading(ReviewText.NEVER(), ReviewText.NEVER_WHY())
        case Finding.UNPLAYED:
            verdict = ReviewText.CAN_BE_WON if report.win else ReviewText.UNDECIDED
            return Heading(ReviewText.UNPLAYED(), verdict())
        case Finding.ALIVE:
            excuse = ReviewText.HARD_TO_SEE() if report.last_chance < _HARD_TO_SEE else None
            return Heading(ReviewText.ALIVE(), paragraph(ReviewText.ALIVE_WHY(), excuse))
        case Finding.MISTAKE:
            lost = ReviewText.LOST_GAME if report.ending is Ending.LEFT else ReviewText.LOST_TRY
            return Heading(lost(number=number), ReviewText.LOST_WHY())
        case Finding.LUCK:
            return Heading(ReviewText.LUCK(), ReviewText.LUCK_WHY(number=number))
        case Finding.LUCK_AND_PLAY:
            return Heading(ReviewText.LUCK_AND_PLAY(), ReviewText.LUCK_WHY(number=number))
        case Finding.DOUBTFUL:
            return Heading(ReviewText.UNTIL(number=number), _doubt(report))
    detail = ReviewText.UNKNOWN_WHERE if report.win else ReviewText.UNDECIDED
    return Heading(ReviewText.UNKNOWN(), detail())


def _doubt(report: Report) -> Text:
    if report.lost_at in report.unjudged:
        return ReviewText.UNTIL_HELPED()
    if any(mistake.at == report.lost_at for mistake in report.mistakes):
        return ReviewText.UNTIL_MISTAKE()
    before, after = (round(100 * chance) for chance in report.fall_at(report.lost_at or 0))
    # With a full list, it may be a mistake that was left off.
    excuse = ReviewText.NO_CLEAR_MISTAKE() if len(report.mistakes) < MOST_MISTAKES else None
    return paragraph(ReviewText.UNTIL_COSTLY(before=before, after=after), excuse)


def _won(judgement: Judgement, report: Report) -> Heading:
    helped = ReviewText.NOT_JUDGED(count=len(report.unjudged)) if report.unjudged else None
    took = paragraph(ReviewText.TOOK(number=len(report.moves)), helped)
    if report.mistakes:
        return Heading(ReviewText.WON_DESPITE(count=len(report.mistakes)), took)
    if any(each.mistakes for each in judgement.reports):
        return Heading(ReviewText.WON_AFTER_UNDO(), took)
    if judgement.taken_back or report.unjudged:
        return Heading(ReviewText.WON(), took)
    return Heading(ReviewText.WON_WELL(), took)


def winning_line(report: Report, shared: int) -> Heading:
    """`shared` is how many moves it has in common with the attempt."""
    own = ReviewText.A_WIN_SHARED(number=shared) if 0 < shared < len(report.win) else None
    length = ReviewText.A_WIN_LENGTH(count=len(report.win))
    return Heading(ReviewText.A_WIN(), paragraph(length, own))
