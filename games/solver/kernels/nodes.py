"""Real positions as rows of words, and the moves between them, for the beam search."""

from games.solver.kernels.heights import safe
from games.solver.kernels.jit import Words, count, inner, kernel, lowest
from games.solver.kernels.layout import BEFORE, DRAW, GROUPED, ORDER, STOCK
from games.solver.kernels.masks import ACES, EVERY_CARD, KINGS, LANE, UNLIMITED
from games.solver.kernels.runs import HOMEWARD, NOWHERE, foot_of, lifted, pile_for, top_of
from games.solver.kernels.takes import on_offer, uncovered

# A node is the seven runs, the rest of the position, and what it has cost and may cost in all.
LOOSE, BASE, AT_HOME, IN_WASTE, PASSES, COST, SCORE = range(7, 14)
# It was reached from its parent by some draws and then one card's move.
PARENT, DRAWS, CARD, TARGET, KIND = range(14, 19)
NODE = 19
REVERSIBLE, TAKE, TURNS_UP = range(3)

# Costs, in hundredths of a move. A pass is dear in Draw 1, where the score charges for it.
_MOVE, _PASS, _DEAR_PASS = 100, 100, 300
# What is still to come, for each card that is:
_NOT_HOME, _IN_STOCK, _FACE_DOWN = 120, 150, 100
# And for lying over a lower card of its suit, so that it must move twice:
_BLOCKS_PILE, _BLOCKS_WASTE = 100, 50


@inner
def _draws(draw: int, size: int, turned: int, wanted: int) -> tuple[int, int]:
    """The draws that leave `wanted` cards in the waste, and how often they turn it over."""
    if wanted >= turned and (wanted == size or (wanted - turned) % draw == 0):
        return (wanted - turned + draw - 1) // draw, 0
    return (size - turned + draw - 1) // draw + 1 + (wanted + draw - 1) // draw, 1


@inner
def _above(cards: int) -> int:
    """Every card that outranks one of these in its own suit."""
    stops = cards | (LANE + 1) * ACES
    return ~(stops ^ stops - ACES) & EVERY_CARD


@inner
def _outlook(layout: Words, node: Words) -> int:
    """A guess at what the rest of the game will cost."""
    left = int(layout[STOCK] & ~node[LOOSE])
    guess = _NOT_HOME * (52 - count(node[AT_HOME])) + _IN_STOCK * count(left)
    for pile in range(7):
        base = node[pile] & node[BASE]
        under = layout[BEFORE + lowest(base)] if base else 0
        guess += _FACE_DOWN * count(under) + (_BLOCKS_PILE if node[pile] & _above(under) else 0)
        while under:
            card = lowest(under)
            under &= under - 1
            guess += _BLOCKS_PILE if _above(layout[BEFORE + card]) >> card & 1 else 0
    waste, at = 0, ORDER
    while count(waste) < node[IN_WASTE]:
        guess += _BLOCKS_WASTE if layout[at] & left & _above(waste) else 0
        waste |= layout[at] & left
        at += 1
    return guess


@inner
def _play(layout: Words, node: Words, child: Words, card: int, target: int) -> None:
    for field in range(SCORE):
        child[field] = node[field]
    moved, draws, passes, kind = card, 0, 0, REVERSIBLE
    left = layout[STOCK] & ~node[LOOSE]
    if card & left:
        child[IN_WASTE], kind = count(layout[BEFORE + lowest(card)] & left), TAKE
        draws, passes = _draws(layout[DRAW], count(left), node[IN_WASTE], child[IN_WASTE] + 1)
        child[PASSES] -= 0 if node[PASSES] == UNLIMITED else passes
    for pile in range(7):
        if card & node[pile]:
            moved = lifted(node[pile], card)
            child[pile] ^= moved
            if card & node[BASE]:
                king, base = uncovered(layout, lowest(card))
                child[pile] = king | base
                child[LOOSE] |= king
                child[BASE] ^= card | base
                kind = TURNS_UP if king | base else TAKE
    child[LOOSE] |= card
    child[AT_HOME] &= ~card
    child[AT_HOME if target == HOMEWARD else target] |= moved
    child[DRAWS], child[CARD], child[TARGET], child[KIND] = draws, lowest(card), target, kind
    child[COST] += _MOVE * (1 + draws) + (_DEAR_PASS if layout[DRAW] == 1 else _PASS) * passes
    child[SCORE] = child[COST] + _outlook(layout, child)


@inner
def _worth_moving(layout: Words, node: Words) -> tuple[int, int]:
    """The cards to try on a foundation, and those to try on a pile."""
    home = int(node[AT_HOME])
    ready = home + ACES & EVERY_CARD
    tops, onward = 0, int(node[BASE])
    for pile in range(7):
        tops |= top_of(node[pile])
        # Part of a run moves only to let the card under it go home.
        covered = node[pile] & ready
        while covered:
            card = covered & -covered
            covered ^= card
            onward |= foot_of(lifted(node[pile], card) ^ card)
    sure = tops & ready & safe(home)
    if sure:
        return sure & -sure, 0
    left = layout[STOCK] & ~node[LOOSE]
    offered = on_offer(layout, left, layout[GROUPED], node[IN_WASTE], node[PASSES])
    return (tops | offered) & ready, onward | offered | home & ~(home >> 1) & ~safe(home)


@kernel
def successors(layout: Words, nodes: Words, children: Words) -> int:
    """Fill `children` with the moves from `nodes`, as far as they fit. Returns the length used."""
    end = 0
    for start in range(0, len(nodes), NODE):
        node = nodes[start:]
        homeward, onward = _worth_moving(layout, node)
        while homeward | onward:
            if homeward:
                card, target = homeward & -homeward, HOMEWARD
                homeward ^= card
            else:
                card = onward & -onward
                onward ^= card
                target = pile_for(node, card, 0)
            while target != NOWHERE and end < len(children):
                _play(layout, node, children[end:], card, target)
                children[end + PARENT] = start
                end += NODE
                target = NOWHERE if card & KINGS else pile_for(node, card, target + 1)
    return end
