"""Lessons and lines, as the review's page shows them."""

import json
from collections.abc import Sequence

from games.engine import DRAW, WASTE, Seen, code, effect_of
from games.engine.describe import as_played
from games.features.table.markup import effect_for_page
from games.judge import Lesson, Theme, explain
from games.models import Game, Mistake


def line_for_page(steps: Sequence[explain.Step]) -> dict[str, object]:
    effects = [list(map(effect_for_page, step.effects)) for step in steps[:-1]]
    return {"texts": [step.text for step in steps], "effects": json.dumps(effects)}


def lessons_for_page(game: Game, lessons: Sequence[Lesson]) -> list[dict[str, object]]:
    drills = Mistake.objects.drills_for(game.player).filter(game=game)
    by_position = dict(drills.values_list("position", "pk"))
    return [
        _lesson(each) | {"drill": by_position.get(each.seen.imagined().to_text())}
        for each in lessons
    ]


def _lesson(lesson: Lesson) -> dict[str, object]:
    position, played = lesson.position, lesson.played
    steps = explain.steps_of(position, lesson.better, was_left=not played)
    from_stock = any(step.effects[-1].source == WASTE for step in steps[:-1])
    is_regrouped = position.draw == 3 and position.passes_left != 0 and played != DRAW
    changes_threes = is_regrouped and played and effect_of(position, played).source == WASTE
    return {
        "made": lesson.made,
        "theme": lesson.theme,
        "played": played and as_played(position, played),
        "why": lesson.reason and explain.why(lesson.reason),
        "line": line_for_page(steps),
        "already_lost": lesson.already_lost,
        "stock": _known_stock(lesson.seen)
        if from_stock or lesson.theme in (Theme.THREES, Theme.PASSES)
        else "",
        "changes_threes": changes_threes,
    }


def _known_stock(seen: Seen) -> str:
    return " ".join(
        code(card) for cards in seen.places[WASTE:] for card in cards if card is not None
    )
