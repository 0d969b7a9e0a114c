"""The plays that a game's log holds: moves, and verbs such as undo."""

from enum import StrEnum

from games.engine.clock import ClockSignal
from games.engine.moves import Move
from games.engine.notation import read_move, words_in


class Verb(StrEnum):
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    FINISH = "finish"
    HINT = "hint"
    """A hint was shown, and is paid for."""
    ADVICE = "advice"
    """The solver sent a hint, which may not have been shown."""
    VERDICT = "verdict"
    """The solver said that the game is lost, or that it is unsure."""


Play = Move | Verb

NOTES = (Verb.HINT, Verb.ADVICE, Verb.VERDICT)
"""These move no card, so they cannot put a page out of date."""
AIDS = (Verb.UNDO, Verb.RESTART, *NOTES)
"""A clean win has none of these."""

# A hint is asked for by a request of its own. The page then reports that it has shown it.
_POSTED: dict[str, Verb | ClockSignal] = {
    **{verb.upper(): verb for verb in Verb if verb not in NOTES},
    **{signal.upper(): signal for signal in ClockSignal},
    "SHOWN": Verb.HINT,
}
_OFFLINE = {verb.upper(): verb for verb in Verb if verb not in (Verb.HINT, Verb.VERDICT)}
_LOGGED = {verb.value: verb for verb in Verb}


def read_posted(text: str) -> list[Play | ClockSignal]:
    return [_POSTED.get(word) or read_move(word) for word in words_in(text)]


def read_offline(text: str) -> list[Play]:
    """An offline game's log. Its hints are free, and its pauses are already off its times."""
    return [_OFFLINE.get(word) or read_move(word) for word in words_in(text)]


def read_logged(word: str) -> Play:
    return _LOGGED.get(word.lower()) or read_move(word.upper())
