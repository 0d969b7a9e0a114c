"""The table as the page receives it. Joined from strings, which is far quicker than a template."""

import json
from collections.abc import Iterable
from html import escape

from django.http import HttpRequest
from django.utils import timezone
from django.utils.safestring import SafeString

from games.engine import PLACE_NAMES, Effect, Spot, code, scoring, visible_spots
from games.models import Game
from games.services.hint_charges import hint_price
from games.services.past import Steps, steps_of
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


def _listed(effect: Effect) -> tuple[str, str, int, int]:
    return PLACE_NAMES[effect.source], PLACE_NAMES[effect.target], effect.size, int(effect.turned)


def effects_json(effects: Iterable[Effect]) -> str:
    return json.dumps([_listed(effect) for effect in effects], separators=(",", ":"))


def steps_json(steps: Steps) -> str:
    """Each step as its effect, the points after it, and whether it was automatic."""
    effects = (effect and _listed(effect) for effect in steps.effects)
    listed = list(zip(effects, steps.points[1:], map(int, steps.automatic), strict=True))
    return json.dumps({"steps": listed, "place": steps.place}, separators=(",", ":"))


def table_html(request: HttpRequest, game: Game, *, history: bool, **more: object) -> SafeString:
    """With `history`, the page also gets what it needs to show an undo or redo before the reply."""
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
        "hint-cost": hint_price(game),
        "dealt": int(game.is_dealt),
        "clean": int(game.is_clean),
        "moves": game.moves,
        "finish": int(game.is_open and state.finishable),
        "stuck": int(game.is_open and state.stuck),
        **{name.replace("_", "-"): value for name, value in more.items() if value},
    }
    if history:
        steps = steps_of(game)
        facts |= {"history": effects_json(steps.standing), "steps": steps_json(steps)}
    if game.daily_id and (history or game.is_won):
        diary = diary_of(request, game.player if game.is_won else None)
        facts |= {"streak": diary.streaks.current, "at-stake": int(bool(diary.at_stake))}
    attributes = "".join(f' data-{name}="{escape(str(value))}"' for name, value in facts.items())
    cards = cards_html(visible_spots(game.deal.order, state.position))
    won = won_panel(request, game) if game.is_won else ""
    return SafeString(f'<div id="table"{attributes}>{cards}{won}</div>')
