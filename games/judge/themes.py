"""What a better line has to teach. It goes by cards that were seen."""

from enum import StrEnum

from games.engine.cards import KING, rank
from games.engine.describe import card_moves
from games.engine.moves import DRAW, Line, Move
from games.engine.position import FOUNDATIONS, PILES, WASTE, Position
from games.engine.rules import carry_out, effect_of, reachable
from games.engine.safe import is_safe
from games.judge.reasons import Harm, Reason
from games.wording import Text, ThemeAdvice, ThemeHabit, ThemeName

WAIT: Line = (DRAW,)
"""Stands for a better line that only looks at more of the stock."""


class Theme(StrEnum):
    TAKE_BACK = "take-back"
    PART_RUN = "part-run"
    COVERING = "covering"
    KINGS = "kings"
    TWINS = "twins"
    TOO_SOON = "too-soon"
    THREES = "threes"
    PILES_FIRST = "piles-first"
    LOOK = "look"
    FACE_DOWN = "face-down"
    PASSES = "passes"
    WAITING = "waiting"

    @property
    def tip(self) -> str:
        """The id of its tip in the guide."""
        return {Theme.COVERING: Theme.PART_RUN, Theme.WAITING: Theme.TWINS}.get(self, self)

    @property
    def heading(self) -> Text:
        return ThemeName[self.name]()

    @property
    def advice(self) -> Text:
        return ThemeAdvice[self.name]()

    @property
    def habit(self) -> Text:
        return ThemeHabit[self.name]()


_OF_HARM = {
    **dict.fromkeys((Harm.SENT_HOME, Harm.RISKED_HOME), Theme.TOO_SOON),
    **dict.fromkeys((Harm.TOOK_SPACE, Harm.RISKED_SPACE, Harm.EMPTIED), Theme.KINGS),
    **dict.fromkeys((Harm.TOOK_PLACE, Harm.RISKED_PLACE), Theme.TWINS),
    **dict.fromkeys((Harm.COVERED, Harm.MISDIRECTED, Harm.MISPLACED), Theme.COVERING),
    **dict.fromkeys((Harm.REGROUPED, Harm.OUT_OF_STEP), Theme.THREES),
    **dict.fromkeys((Harm.PASSED, Harm.LEFT_UNREACHED), Theme.THREES),
    Harm.PASSED_FOR_GOOD: Theme.PASSES,
}
_OF_FREE_PASSES = (Theme.LOOK, Theme.PILES_FIRST, Theme.THREES)
"""Their advice takes another pass for granted."""


def hard_move(position: Position, line: Line) -> tuple[int, Theme] | None:
    """The index and theme of the line's first move of a kind that players overlook."""
    within, first_taken = reachable(position), None
    for index, move in enumerate(line):
        source, target, size, _ = effect = effect_of(position, move)
        if source in FOUNDATIONS:
            return index, Theme.TAKE_BACK
        if source in PILES and target in PILES and size < len(position.face_up(source)):
            return index, Theme.PART_RUN
        if source == WASTE and move != DRAW:
            if first_taken is not None and move.card not in within:
                return first_taken, Theme.THREES
            first_taken = index if first_taken is None else first_taken
        position = carry_out(position, effect)
    return None


def theme_of(position: Position, played: Move | None, better: Line, reason: Reason | None) -> Theme:
    """`played` is None if the player gave up."""
    theme = _usual_theme(position, played, better, reason)
    if position.passes_left is None or theme not in _OF_FREE_PASSES:
        return theme
    if played == DRAW:
        return Theme.PASSES
    if theme is Theme.THREES and position.draw == 3 and position.passes_left:
        return theme
    return Theme.FACE_DOWN if theme is Theme.THREES or not played else Theme.WAITING


def _usual_theme(
    position: Position, played: Move | None, better: Line, reason: Reason | None
) -> Theme:
    of_harm = _OF_HARM.get(reason.harm) if reason else None
    _, of_line = hard_move(position, better) or (0, None)
    if played is None or played == DRAW:
        plain = Theme.FACE_DOWN if card_moves(position, better) else Theme.LOOK
        return of_harm or of_line or plain
    source, target, *_rest = effect_of(position, played)
    is_too_soon = target in FOUNDATIONS and not is_safe(position, played.card)
    if better == WAIT:
        return Theme.TOO_SOON if is_too_soon and source in PILES else Theme.LOOK
    if of_harm is Theme.TWINS and source == WASTE and reason and reason.down:
        return Theme.PILES_FIRST
    if theme := of_harm or of_line:
        return theme
    if is_too_soon:
        return Theme.TOO_SOON
    if rank(played.card) == KING:
        return Theme.KINGS
    return Theme.PILES_FIRST if source == WASTE else Theme.FACE_DOWN
