"""Writes the table as HTML. It joins strings, which is far quicker than a template."""

import json
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from itertools import count

from django.http import HttpRequest
from django.utils import timezone
from django.utils.safestring import SafeString

from games.engine import (
    PACK,
    PLACE_NAMES,
    Effect,
    Position,
    VisibleCard,
    code,
    scoring,
    visible_cards,
)
from games.features.daily.today import daily_record_of
from games.features.play.hint_charges import price_here
from games.features.play.history import UndoList, undo_list
from games.features.table.won_panel import won_panel
from games.models import Game


def cards_html(cards: Iterable[VisibleCard]) -> SafeString:
    return SafeString("".join(map(_card_html, count(), cards)))


def blank_cards_html() -> SafeString:
    """A deal with no faces, for a page whose script supplies the cards."""
    cards = visible_cards(PACK, Position.dealt(PACK, 1))
    return cards_html(card._replace(face=None) for card in cards)


@lru_cache(maxsize=4096)
def _card_html(number: int, card: VisibleCard) -> str:
    """Cached, since a move leaves most cards as they were."""
    face = "" if card.face is None else f' data-card="{code(card.face)}"'
    place = f'data-at="{PLACE_NAMES[card.place]}" data-depth="{card.depth}"'
    return f'<div class="card" id="c{number}" {place}{face}></div>'


def effect_for_page(effect: Effect) -> tuple[str, str, int, int]:
    return PLACE_NAMES[effect.source], PLACE_NAMES[effect.target], effect.size, int(effect.turned)


def effects_json(effects: Iterable[Effect]) -> str:
    return json.dumps([effect_for_page(effect) for effect in effects], separators=(",", ":"))


def steps_json(steps: UndoList) -> str:
    """Each step as its effect, the points after it, and whether it was automatic."""
    effects = (effect and effect_for_page(effect) for effect in steps.effects)
    listed = list(zip(effects, steps.points[1:], map(int, steps.automatic), strict=True))
    return json.dumps({"steps": listed, "place": steps.place}, separators=(",", ":"))


def table_html(request: HttpRequest, game: Game, *, history: bool, **more: object) -> SafeString:
    """The #table element. With `history` it holds the undo list too."""
    state = game.state
    gap_ms = game.gap_ms(timezone.now())
    facts = {
        "seq": game.seq,
        "status": game.status,
        "score": game.score,
        "points": game.points,
        "penalty": game.penalty,
        "clock": game.elapsed_ms + gap_ms,
        "clock-limit": game.elapsed_ms + scoring.clock_ms(scoring.LONGEST_GAP) * game.clock_runs,
        "paused": int(game.paused and game.is_open),
        "free-hints": max(0, scoring.FREE_HINTS - game.hints),
        "hint-cost": price_here(game),
        "dealt": int(game.is_dealt),
        "clean": int(game.is_clean),
        "moves": game.moves,
        "finish": int(game.is_open and state.finishable),
        "stuck": int(game.is_open and state.stuck),
        **{name.replace("_", "-"): value for name, value in more.items() if value},
    }
    if state.position.passes_left is not None:
        facts["passes-left"] = state.position.passes_left
    if history:
        facts["steps"] = steps_json(undo_list(game))
    if game.daily_id and (history or game.is_won):
        daily_record = daily_record_of(request, game.player if game.is_won else None)
        facts["streak"] = daily_record.streaks.current
    attributes = "".join(f' data-{name}="{escape(str(value))}"' for name, value in facts.items())
    cards = cards_html(visible_cards(game.deal.deck, state.position))
    won = won_panel(request, game) if game.is_won else ""
    return SafeString(f'<div id="table"{attributes}>{cards}{won}</div>')
