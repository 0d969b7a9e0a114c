"""Stepping through an ended game, and trying it again."""

import json
from collections.abc import Sequence
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts.limits import Limit, spend
from games.engine.cards import code
from games.engine.finish import finishing_line
from games.engine.moves import Move
from games.engine.notation import read_moves
from games.engine.position import PLACE_NAMES
from games.engine.rules import play_all
from games.engine.story import describe, tell
from games.engine.visible import visible
from games.models import Game, Review
from games.services import reviews
from games.views.links import game_url, share_link
from games.views.partial import cards_html, effects_json
from games.views.tables import own_game


def _ended(request: HttpRequest, key: UUID) -> Game:
    return own_game(request, key, status__in=reviews.REVIEWABLE)


def _review_of(request: HttpRequest, game: Game) -> Review:
    if kept := Review.objects.filter(game=game).first():
        return kept
    spend(request, Limit.REVIEWS)
    return reviews.work_out(game)


def _moves(game: Game) -> tuple[Move, ...]:
    """The moves that stood, with those that Finish made."""
    moves = reviews.last_attempt(game)
    return moves + (finishing_line(play_all(game.start, moves)) or ()) if game.is_won else moves


@require_safe
def review(request: HttpRequest, key: UUID) -> HttpResponse:
    game = _ended(request, key)
    found = _review_of(request, game)
    showing_win = request.GET.get("show") == "win"
    if showing_win and not found.line:
        raise Http404
    moves = read_moves(found.line) if showing_win else _moves(game)
    context = {
        "game": game,
        "review": found,
        "showing_win": showing_win,
        "link": share_link(request, game),
        "places": PLACE_NAMES,
        "cards": cards_html(visible(game.deal.order, game.start)),
        **_steps(game, moves),
    }
    if found.lost_at and not showing_win:
        before = play_all(game.start, moves[: found.lost_at - 1])
        context["played"] = describe(before, moves[found.lost_at - 1])
        if found.instead:
            context["instead"] = describe(before, read_moves(found.instead)[0])
    return render(request, "games/review.html", context)


def _steps(game: Game, moves: Sequence[Move]) -> dict[str, object]:
    story = tell(game.start, moves)
    faces = [code(card) if card in story.seen else None for card in game.deal.order]
    return {"steps": len(moves), "effects": effects_json(story.effects), "faces": json.dumps(faces)}


@require_POST
def retry(request: HttpRequest, key: UUID) -> HttpResponse:
    game = _ended(request, key)
    showing_win = request.POST.get("show") == "win"
    moves = read_moves(_review_of(request, game).line) if showing_win else _moves(game)
    step = request.POST.get("step", "").strip()
    kept = int(step) if step.isdecimal() and len(step) < 6 else len(moves) + 1
    if kept > len(moves) or play_all(game.start, moves[:kept]).won:
        context = {"title": "Pick another move", "reason": "There is nothing to try from there."}
        return render(request, "error.html", context, status=400)
    spend(request, Limit.NEW_GAMES)
    return redirect(game_url(reviews.retry(game, moves[:kept])))
