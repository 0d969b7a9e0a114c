"""Every sentence of a review that depends on the game."""

from typing import NamedTuple

from games.engine.cards import Card, colour_and_rank, symbol
from games.engine.moves import DRAW, Line, Move
from games.engine.position import FOUNDATIONS, PLACE_NAMES, WASTE, Position
from games.engine.rules import play_all
from games.judge.course import MOST_MISTAKES
from games.judge.findings import Ending, Finding, Judgement, Report
from games.judge.reasons import CardMove, Harm, Reason, card_moves

STEPS_TOLD = 4
_COUNTS = ("no", "one", "two", "three", "four", "five", "six")

_HARMS = {
    Harm.TOOK_PLACE: "That used the last free {kind}, which the {card}{on} needed.",
    Harm.TOOK_SPACE: "That filled the only empty pile, which the {card}{on} needed.",
    Harm.SENT_HOME: "That sent the {other} home, when the {card}{on} needed a {kind} to lie on.",
    Harm.COVERED: "That covered the {card}, which was wanted on its foundation.",
    Harm.PINNED: "That covered the {card}, which could not go home until the {other} moved again.",
    Harm.OUT_OF_STEP: (
        "That changed the stock's groups of three, so the {card} would not come up when needed."
    ),
    Harm.REGROUPED: "That changed the stock's groups of three, and put the {card} out of reach.",
    Harm.PASSED: "That turned past the {card}, which the next pass would not bring up.",
    Harm.LEFT_UNREACHED: (
        "That left the {card} out of reach in the stock. The way to it began with the {other}."
    ),
    Harm.MISPLACED: "That put the {card} on a pile, when it was wanted on its foundation.",
    Harm.RISKED_PLACE: (
        "That used the last free {kind}, while the other {twin} was still hidden and might need it."
    ),
    Harm.RISKED_SPACE: (
        "That gave the only empty pile to the {card}, while a hidden king might need it."
    ),
    Harm.RISKED_HOME: "That sent the {card} home, while a hidden card might need a {kind}.",
    Harm.EMPTIED: "Moving the {card} emptied a pile, with no king in sight to fill it.",
    Harm.MISDIRECTED: "That was the wrong place for the {card}.",
    Harm.NEEDLESS: "That could have waited: the {card}{on} could be freed without it.",
    Harm.EARLY: "That moved the {card} too soon: it was better to begin with the {other}.",
    Harm.OVERLOOKED: "That left the {card}{on} where it was, when it could have been played.",
}
_STOPPED = {
    Ending.LEFT: "you left",
    Ending.RESTARTED: "you restarted",
    Ending.UNDONE: "you took this back",
}


class Heading(NamedTuple):
    headline: str
    detail: str


def _many(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def _kind(card: Card) -> str:
    return colour_and_rank(card).removeprefix("a ")


def why(reason: Reason) -> str:
    harm, card, other, down, lies_in = reason
    on = f" on {_COUNTS[down]} face-down card{'s' * (down > 1)}" if down else ""
    where = on if lies_in is None else f" in the {PLACE_NAMES[lies_in]}"
    words = {"card": symbol(card), "twin": _kind(card), "on": where}
    if other is not None:
        words |= {"other": symbol(other), "kind": _kind(other)}
    return _HARMS[harm].format_map(words)


def _where(step: CardMove) -> str:
    if step.effect.target in FOUNDATIONS:
        return "home"
    return "in an empty pile" if step.onto is None else f"on {symbol(step.onto)}"


def played(position: Position, move: Move) -> str:
    if move == DRAW:
        return "turning the stock" if position.stock else "turning the waste over"
    return f"{symbol(move.card)} {_where(card_moves(position, (move,))[0])}"


def better(position: Position, line: Line) -> str:
    """Its first few cards, and what it comes to."""
    steps = card_moves(position, line)
    told = [f"{symbol(step.card)} {_where(step)}" for step in steps[:STEPS_TOLD]]
    if (first := steps[0]).draws and first.effect.source == WASTE:
        verb = "send" if first.effect.target in FOUNDATIONS else "put"
        told[0] = f"turn to the {symbol(first.card)} and {verb} it {_where(first)}"
    text, is_whole = ", then ".join(told), len(steps) <= STEPS_TOLD
    if play_all(position, line).won:
        return f"{text}, and every card comes out."
    if line[-1] == DRAW:
        return f"{text}{'' if is_whole else ' and so on'}, before turning to a new card."
    if is_whole:
        return f"{text}, which turns up a card."
    return f"{text} and so on, until moving the {symbol(steps[-1].card)} turns up a card."


def heading(judgement: Judgement, report: Report) -> Heading:
    headline, detail = _finding(judgement, report)
    if report is judgement.reports[-1] and (report.lost_at or 0) > judgement.standing:
        detail += " You took that move back, so the game could still be won when you left."
    return Heading(headline, detail)


def _finding(judgement: Judgement, report: Report) -> Heading:
    lost_at = report.lost_at
    until = f"It could be won until move {lost_at}"
    fair = f"{until}, and nothing that you had seen spoke clearly against that move."
    match report.finding:
        case Finding.WON:
            return _won(judgement, report)
        case Finding.NEVER:
            blameless = "so nothing that you did lost it" if report.moves else "and you made none"
            return Heading(
                "This deal could never be won", f"No order of moves gets it out, {blameless}."
            )
        case Finding.UNPLAYED:
            can = "It can be won." if report.win else "The solver could not tell if it can be won."
            return Heading("You left this deal without making a move", can)
        case Finding.ALIVE:
            chance = round(100 * report.last_chance)
            odds = f"your chance was {chance}%" if chance >= 10 else "yet the way was hard to see"
            return Heading(
                f"It could still be won when {_STOPPED[report.ending]}",
                f"None of your moves had lost it, and {odds}.",
            )
        case Finding.MISTAKE:
            what = "the game" if report.ending is Ending.LEFT else "this attempt"
            return Heading(
                f"Move {lost_at} cost you {what}",
                "What you had seen pointed to a better line, and that line leads to a win.",
            )
        case Finding.LUCK:
            return Heading("It was bad luck", fair)
        case Finding.LUCK_AND_PLAY:
            return Heading("No one mistake lost it, but your play cost you chances", fair)
        case Finding.DOUBTFUL:
            return Heading(until, _doubt(report))
    return Heading(
        "We could not tell",
        "The deal can be won, but the solver ran out of time looking for where it slipped, "
        "if it did."
        if report.win
        else "The solver ran out of time before it found a win or proved that there is none.",
    )


def _doubt(report: Report) -> str:
    if report.lost_at in report.unjudged:
        return "That move came after a hint or was replayed for you, so it is not judged."
    if any(mistake.at == report.lost_at for mistake in report.mistakes):
        return "That move was a mistake, but we found no win after the better line either."
    points = round(100 * report.costs[report.lost_at or 0])
    # With a full list, it may be a mistake that was left off.
    excuse = ", but it was not a clear mistake" * (len(report.mistakes) < MOST_MISTAKES)
    return f"That move cost about {points} points of chance{excuse}."


def _won(judgement: Judgement, report: Report) -> Heading:
    took = f"It took {_many(len(report.moves), 'move')}."
    if report.unjudged:
        took += f" Not judged: {len(report.unjudged):,} that came after a hint or were replayed."
    if report.mistakes:
        faults = "a mistake" if len(report.mistakes) == 1 else "some mistakes"
        return Heading(f"You got this one out, despite {faults}", took)
    if any(each.mistakes for each in judgement.reports):
        return Heading("You got this one out, after taking back a mistake", took)
    if judgement.taken_back or report.unjudged:
        return Heading("You got this one out", took)
    return Heading("You got this one out, with no clear mistake", took)


def winning_line(report: Report, shared: int) -> Heading:
    """`shared` is how many moves it has in common with the attempt."""
    found = f"{len(report.win):,} moves, found by a solver that sees every card."
    own = f" It leaves your game after move {shared}." if 0 < shared < len(report.win) else ""
    return Heading("One way to win it", found + own)
