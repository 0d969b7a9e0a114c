"""An exhaustive search that knows nothing but the engine's legal moves."""

from games.engine.rules import legal_moves, play


def can_win(start, most_positions):
    """True or False, or None where there are more positions than that."""
    stack, seen = [start], {_shape(start)}
    while stack:
        position = stack.pop()
        if position.won:
            return True
        if len(seen) > most_positions:
            return None
        afters = (play(position, move) for move in legal_moves(position))
        for after in sorted(afters, key=lambda after: (after.cards_home, -sum(after.down))):
            if _shape(after) not in seen:
                seen.add(_shape(after))
                stack.append(after)
    return False


def most_home(start, most_positions):
    """The most cards that can go home, or None where there are more positions than that."""
    queue, seen = [start], {_shape(start)}
    for position in queue:
        if len(seen) > most_positions:
            return None
        for after in (play(position, move) for move in legal_moves(position)):
            if _shape(after) not in seen:
                seen.add(_shape(after))
                queue.append(after)
    return max(position.cards_home for position in queue)


def _shape(position):
    # Neither the order of the piles nor that of the foundations makes a difference.
    return (
        frozenset(zip(position.piles, position.down, strict=True)),
        position.places[11:],
        position.passes_left,
    )
