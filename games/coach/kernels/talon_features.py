"""The facts about the known cards of the waste and the stock."""

from games.coach.kernels import rows
from games.coach.kernels.fields import DRAW, LENGTH, LOOSE, PASSES, WASTE
from games.coach.kernels.rows import fact
from games.coach.kernels.talon import card_at
from games.coach.kernels.view import (
    ROUGH_PAIR,
    ROUGH_PAIRS,
    View,
    below,
    perches_of,
    play_of,
    use_of,
    uses_of,
    when_playable,
    whereabouts,
)
from games.solver.kernels.heights import either, riders
from games.solver.kernels.jit import Words, count, inner, lowest
from games.solver.kernels.masks import KINGS, LANE, NO_CARD


@inner
def of_uses(view: View, facts: Words, end: int) -> int:
    rest, uses = view.left, uses_of(view)
    while rest:
        card, rest = lowest(rest), rest & rest - 1
        above = (view.hidden | view.base) & LANE << (card & 48) & -(1 << card)
        way = 4 * below(view.hidden, card, 2) + 2 * (above & -above & view.base != 0)
        kind = ((card & 15) * 9 + play_of(view, card)) * 3 + use_of(uses, card)
        facts[end] = fact(rows.STOCK_USE + kind * 12 + way + below(view.base, card, 1), card)
        end += 1
    return end


@inner
def _how_stuck(view: View, card: int) -> int:
    """From 0, if it is playable soon, to 3, if no perch is to come and it cannot go home."""
    perch_left, perch_hidden = riders(either(view.left)), riders(either(view.hidden)) | KINGS
    far = below(view.hidden | view.base, card, 1) & ~perch_left >> (card & 31)
    return (when_playable(view, card) == 0) * (1 + far * (2 - (perch_hidden >> (card & 31) & 1)))


@inner
def of_threes(view: View, state: Words, facts: Words, end: int) -> int:
    """For the passes to come. From the back, so that the cards over each one come before it."""
    uses, plays = uses_of(view), view.offered & (view.perched | view.ready)
    cover, top_cover, last_chance = 0, 0, int(state[PASSES] == 1)
    for place in range(state[LENGTH] - 1, -1, -1):
        card = card_at(state, place)
        if card == NO_CARD:
            continue
        plays &= ~(1 << card)
        rank, when, use = card & 15, when_playable(view, card), use_of(uses, card)
        third, can = 2 if place == state[LENGTH] - 1 else place % 3, int(when > 0)
        on_offer = (view.offered >> card & 1) + (view.soon_offered >> card & 1)
        reach, way = third * 3 + on_offer, below(view.hidden | view.base, card, 2)
        row = (((rank * 3 + when) * 9 + reach) * 3 + min(count(plays), 2)) * 2 + (cover == 0)
        facts[end] = fact(rows.STOCK_REACH + row, card)
        row = (((last_chance * 24 + place) * 3 + when) * 3 + use) * 3 + on_offer
        facts[end + 1] = fact(rows.STOCK_PLACE + row, card)
        row = (reach * 3 + min(place >> 2, 2)) * ROUGH_PAIRS + ROUGH_PAIR[perches_of(view, card)]
        facts[end + 2] = fact(rows.STOCK_RISK + row * 6 + way * 2 + can, card)
        row = (((use * 2 + can) * 2 + (third & 1)) * 4 + min(place // 3, 3)) * 4 + (rank + 2 >> 2)
        covers = cover * 3 + (2 if third else min(top_cover, 2))
        facts[end + 3] = fact(rows.STOCK_COVER + row * 12 + covers, card)
        end += 3 + (third < 2)
        top_cover, cover = cover, _how_stuck(view, card)
    return end


@inner
def of_depths(view: View, game: Words, state: Words, facts: Words, end: int) -> tuple[int, int]:
    """For this pass. Also returns the cards that are deeply buried."""
    uses, covers, stuck, buried = uses_of(view), 0, 0, 0
    for place in range(state[LENGTH] - 1, -1, -1):
        card, ahead = card_at(state, place), place + 1 - state[WASTE]
        if ahead == 0 or (ahead > 0 and (game[DRAW] == 1 or ahead % 3 == 0)):
            covers, stuck = 0, 0
        if card != NO_CARD:
            depth = 5 + covers if ahead > 0 else min(covers, 3) + (covers > 4)
            depth += 8 * state[PASSES]
            row = ((depth * 6 + min(stuck, 4) + (stuck > 6)) * 13 + (card & 15)) * 3
            facts[end] = fact(rows.DEPTH + row + when_playable(view, card), card)
            row = (depth * 3 + use_of(uses, card)) * 3 + below(view.hidden | view.base, card, 2)
            row = row * ROUGH_PAIRS + ROUGH_PAIR[perches_of(view, card)]
            facts[end + 1] = fact(rows.DEPTH_RISK + row, card)
            end, buried = end + 2, buried | (stuck > 2) << card
        covers, stuck = covers + 1, stuck + (1 if card == NO_CARD else _how_stuck(view, card))
    return end, buried & ~view.soon_offered


@inner
def of_suits(view: View, state: Words, buried: int, phase: int, facts: Words, end: int) -> int:
    """The next four cards that each suit is waiting for."""
    blocked = (view.base | view.left) & ~view.soon_taken
    for suit in range(4):
        rest = ~state[LOOSE] & LANE << 16 * suit
        for turn in range(min(count(rest), 4)):
            card, rest = lowest(rest), rest & rest - 1
            where = whereabouts(view, card) >> (3 if card & 32 else 0) & 7
            where = 5 if view.soon_taken >> card & 1 else where + (buried >> card & 1)
            way = below(view.hidden, card, 3) * 3
            way += max(below(blocked, card, 1), 2 * below(buried, card, 1))
            follow = min(lowest(~(state[LOOSE] >> card + 1)), 3)
            row = (((phase * 4 + turn) * 7 + where - 2) * 12 + way) * 4 + follow
            facts[end] = fact(rows.SUIT + row, card)
            end += 1
    return end
