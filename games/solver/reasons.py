"""Why a move is good, in a few words that name no card the player cannot see."""

from games.engine.cards import ACE, KING, name, rank
from games.engine.moves import DRAW, Effect, Move
from games.engine.position import FOUNDATIONS, WASTE, Position
from games.engine.rules import effect_of, fits_pile, foundation_for
from games.engine.safe import is_safe
from games.engine.scoring import TURN_WASTE_OVER
from games.solver.tips import by_tips


def reason_for(position: Position, move: Move, score: int = 0) -> str:
    """Only what shows on the table now goes into the wording."""
    if move == DRAW:
        why = (
            "The moves on show can wait" if any(by_tips(position)) else "Nothing on show helps yet"
        )
        if position.stock:
            return f"{why}, so turn the stock."
        cost = min(score, -TURN_WASTE_OVER[position.draw])
        return f"{why}, so turn the waste over." + f" That costs {cost} points." * bool(cost)
    effect = effect_of(position, move)
    if effect.turned:
        others = [down for pile, down in enumerate(position.down) if pile != effect.source]
        if not any(others) and position.down[effect.source] == 1:
            return "Turns up the last face-down card in the piles."
        if position.down[effect.source] > max(others) > 0:
            return "Turns up a card in the pile with the most face down."
        return "Turns up a face-down card."
    if effect.target in FOUNDATIONS:
        return _for_going_home(position, move, effect)
    return _for_a_pile(position, move, effect)


def _for_going_home(position: Position, move: Move, effect: Effect) -> str:
    if rank(move.card) == ACE:
        return "Starts a foundation."
    if is_safe(position, move.card):
        return "Builds a foundation with a card that nothing else needs."
    if effect.source != WASTE and len(position.places[effect.source]) == 1 and any(position.down):
        return "Builds a foundation and empties a pile."
    return "Builds up a foundation."


def _for_a_pile(position: Position, move: Move, effect: Effect) -> str:
    if effect.source != WASTE and effect.source not in FOUNDATIONS:
        left = position.places[effect.source][: -effect.size]
        if not left:
            if rank(move.card) == KING:
                return "Moves a king to another empty pile."
            return "Empties a pile, which makes room for a king."
        if foundation_for(position, left[-1]) is not None:
            return f"Frees the {name(left[-1])} for its foundation."
        return f"Uncovers the {name(left[-1])}."
    for pile, down in zip(position.piles, position.down, strict=True):
        if down and fits_pile(pile[down], (move.card,)):
            return f"Makes a place for the {name(pile[down])}, which covers a face-down card."
    if effect.source in FOUNDATIONS:
        return "Brings a card back for another to lie on."
    if rank(move.card) == KING:
        return "Starts a new pile with a king."
    return "Brings a waste card into play."
