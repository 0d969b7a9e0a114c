"""Says what a move is and why it is good. It names no card that the player cannot see."""

from games.engine.describe import instructions
from games.engine.moves import DRAW, Effect, Move
from games.engine.position import FOUNDATIONS, PILES, Position
from games.engine.rules import effect_of, fits_pile, foundation_for
from games.engine.safe import is_safe
from games.engine.scoring import TURN_WASTE_OVER
from games.solver.tips import by_tips
from games.wording import HintText, ReasonText, Text, paragraph


def reason_for(position: Position, move: Move, score: int = 0) -> Text:
    (what,) = instructions(position, (move,))
    if move != DRAW:
        return paragraph(what, _gain(position, move, effect_of(position, move)))
    why = ReasonText.CAN_WAIT if any(by_tips(position)) else ReasonText.NOTHING_HELPS
    cost = 0 if position.stock else min(score, -TURN_WASTE_OVER[position.draw])
    return paragraph(what, why(), HintText.COST(count=cost) if cost else None)


def _gain(position: Position, move: Move, effect: Effect) -> Text | None:
    if effect.turned:
        here = position.down[effect.source]
        elsewhere = max(down for pile, down in enumerate(position.down) if pile != effect.source)
        if (here, elsewhere) == (1, 0):
            return ReasonText.LAST_DOWN()
        return ReasonText.DEEPEST() if here > elsewhere > 0 else HintText.TURNS_UP()
    if effect.target in FOUNDATIONS:
        return ReasonText.SAFE() if is_safe(position, move.card) else None
    if effect.source in PILES:
        if not (left := position.places[effect.source][: -effect.size]):
            return ReasonText.ROOM_FOR_KING() if position.places[effect.target] else None
        goes_home = foundation_for(position, left[-1]) is not None
        return ReasonText.FREES(card=left[-1]) if goes_home else None
    for pile, down in zip(position.piles, position.down, strict=True):
        if down and fits_pile(pile[down], (move.card,)):
            return HintText.THEN_ON_IT(card=pile[down])
    return None
