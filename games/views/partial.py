"""The table as the page receives it. Joined from strings, which is far quicker than a template."""

import json
from collections.abc import Iterable
from html import escape

from django.http import HttpRequest
from django.utils import timezone
from django.utils.safestring import SafeString

from games.engine import scoring
from games.engine.cards import code
from games.engine.moves import Effect
from games.engine.position import PLACE_NAMES
from games.engine.visible import Spot, visible
from games.models import Game
from games.services.log import hint_price, standing_effects
from games.views.dates import diary_of
from games.views.won import won_panel


def cards_html(spots: Iterable[Spot]) -> SafeString:
    return SafeString(
        "".join(
            f'<div class="card" id="c{number}" data-at="{PLACE_NAMES[place]}" data-depth="{depth}"'
            + ("></div>" if face is None else f' data-card="{code(face)}"></div>')
            for number, (place, depth, face) in enumerate(spots)
        )
    )


def effects_json(effects: Iterable[Effect]) -> str:
    steps = [(PLACE_NAMES[e.source], PLACE_NAMES[e.target], e.size, int(e.turned)) for e in effects]
    return json.dumps(steps, separators=(",", ":"))


def table_html(request: HttpRequest, game: Game, *, history: bool, **more: object) -> SafeString:
    """With `history`, the page also gets what it needs to show an undo before the reply."""
    state = game.state
    gap_ms = game.gap_ms(timezone.now())
    facts = {
        "seq": game.seq,
        "status": game.status,
        "score": game.score,
        "clock": game.elapsed_ms + gap_ms,
        "clock-limit": game.elapsed_ms + scoring.clock_ms(scoring.LONGEST_GAP) * game.clock_runs,
        "free-hints": max(0, scoring.FREE_HINTS - game.hints),
        "hint-cost": hint_price(game),
        "dealt": int(game.is_dealt),
        "clean": int(game.is_clean),
        "moves": game.moves,
        "finish": int(game.is_open and state.finishable),
        "stuck": int(game.is_open and state.stuck),
        **{name.replace("_", "-"): value for name, value in more.items() if value},
    }
    if history:
        facts["history"] = effects_json(standing_effects(game))
    if game.daily_id and (history or game.is_won):
        diary = diary_of(request, game.player if game.is_won else None)
        facts |= {"streak": diary.streaks.current, "at-stake": int(bool(diary.at_stake))}
    attributes = "".join(f' data-{name}="{escape(str(value))}"' for name, value in facts.items())
    cards = cards_html(visible(game.deal.order, state.position))
    won = won_panel(request, game) if game.is_won else ""
    return SafeString(f'<div id="table"{attributes}>{cards}{won}</div>')
