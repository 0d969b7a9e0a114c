"""The puzzle's page, and the answer to a try."""

import json
import re
from datetime import timedelta
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest, QueryDict
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from accounts.limits import Limit, spend, spend_on_storage
from accounts.models import Player
from accounts.visitors import player_of
from games.engine import (
    PLACE_NAMES,
    IllegalMove,
    Seen,
    Unreadable,
    code,
    effect_of,
    read_moves,
    visible_cards,
    write_moves,
)
from games.engine.describe import as_played
from games.features.table.markup import cards_html, effect_for_page
from games.features.training import answers, choosing, tries
from games.jobs.views import waits_for_jobs
from games.judge import Theme
from games.models import Mistake, Puzzle, PuzzleTry
from games.solver.lines import without_loops

DRILLS_FOR_A_HABIT = 5
MOST_MOVES = 2_000
_RESENT_WITHIN = timedelta(minutes=10)


def _named(player: Player, asked: QueryDict) -> Mistake | Puzzle | None:
    mistake, puzzle = asked.get("mistake", ""), asked.get("puzzle", "")
    if re.fullmatch("[0-9]{1,17}", mistake):
        return get_object_or_404(Mistake.objects.drills_for(player), pk=mistake)
    if re.fullmatch("[0-9a-f]{16}", puzzle):
        return get_object_or_404(Puzzle, key=puzzle)
    if mistake or puzzle:
        raise Http404
    return None


def _series(asked: QueryDict) -> dict[str, Any]:
    """The part of the query that says which series an exercise is in: a theme's, or a game's."""
    if asked.get("theme") in list(Theme):
        numbers = {str(each): each for each in range(1, DRILLS_FOR_A_HABIT + 1)}
        return {"theme": asked["theme"], "number": numbers.get(asked.get("number", ""), 1)}
    return {"of": "game"} if asked.get("of") == "game" else {}


@ensure_csrf_cookie
@require_safe
def train(request: HttpRequest) -> HttpResponse:
    player, series = player_of(request), _series(request.GET)
    exercise = _named(player, request.GET) or choosing.next_exercise(
        player, series.get("theme", "")
    )
    seen, worse = exercise.seen, exercise.worse
    context = {
        **_table(seen),
        "series": series,
        "drills": DRILLS_FOR_A_HABIT,
        "is_stuck": not worse,
    }
    if isinstance(exercise, Mistake):
        name: dict[str, Any] = {"mistake": exercise.pk}
        context["is_own"] = True
        if worse:
            context["played"] = as_played(seen.imagined(), worse)
            context["played_effect"] = json.dumps(
                effect_for_page(effect_of(seen.imagined(), worse))
            )
    else:
        name = {"puzzle": exercise.key}
        context["was_tried"] = PuzzleTry.objects.owned_by(player).filter(puzzle=exercise).exists()
    context |= {"address": reverse("train", query=name | series), "fields": name | series}
    return render(request, "training/puzzle.html", context)


def _table(seen: Seen) -> dict[str, Any]:
    """Cards are numbered by where they lie, which says nothing of the hidden ones."""
    table, known = seen.imagined(), seen.known
    order = tuple(card for cards in table.places for card in cards)
    return {
        "draw": table.draw,
        "places": PLACE_NAMES,
        "cards": cards_html(visible_cards(order, table)),
        "faces": json.dumps([code(card) if card in known else None for card in order]),
    }


@waits_for_jobs
@require_POST
def answer(request: HttpRequest) -> HttpResponse:
    player, words = player_of(request), request.POST.get("moves", "")
    exercise = _named(player, request.POST)
    if exercise is None or len(words.split()) > MOST_MOVES:
        return HttpResponseBadRequest(f"Name a puzzle, and give at most {MOST_MOVES} moves.")
    spend(request, Limit.HINTS)
    try:
        line = read_moves(words)
        exercise.seen.after(line)
    except (Unreadable, IllegalMove) as fault:
        return HttpResponseBadRequest(str(fault), content_type="text/plain; charset=utf-8")
    line = without_loops(exercise.seen.imagined(), line)
    found = answers.judged(exercise, line)
    context = answers.explained(exercise, line, found) | {"theme": Theme(exercise.theme)}
    if isinstance(exercise, Mistake):
        tries.record_drill(exercise, solved=found.is_right)
        context["is_own"] = True
    else:
        spend_on_storage(request, 5 + len(line) // 10)
        first = tries.record_puzzle(player, exercise, write_moves(line), solved=found.is_right)
        # The same line soon after may be a resend, whose first reply was lost.
        is_latest = first == PuzzleTry.objects.filter(player=first.player_id).last()
        if (
            is_latest
            and first.line == write_moves(line)
            and first.at > timezone.now() - _RESENT_WITHIN
        ):
            context["ratings"] = round(tries.rating_before(first)), round(first.rating)
    return render(
        request, "training/answer.html", context | _onward(player, exercise, _series(request.POST))
    )


def _onward(player: Player, exercise: Mistake | Puzzle, series: dict[str, Any]) -> dict[str, Any]:
    if series.get("number") == DRILLS_FOR_A_HABIT:
        return {"is_last": True, "next": reverse("train")}
    if "number" in series:
        return {"next": reverse("train", query=series | {"number": series["number"] + 1})}
    if series and isinstance(exercise, Mistake):
        others = Mistake.objects.drills_for(player).filter(game=exercise.game, tried_at=None)
        if other := others.first():
            return {
                "next": reverse("train", query={"mistake": other.pk} | series),
                "is_another_mistake": True,
            }
        return {"next": reverse("train"), "review": reverse("review", args=[exercise.game.key])}
    return {"next": reverse("train")}
