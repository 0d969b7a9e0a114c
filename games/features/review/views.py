"""Stepping through an ended game, and trying it again."""

import json
from collections.abc import Sequence
from itertools import takewhile
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.limits import Limit, spend, spend_on_storage
from games.engine import PLACE_NAMES, Move, code, effects_along, play_all, visible_cards
from games.engine.describe import as_played
from games.features.play.choice import Choice
from games.features.play.history import MOST_ACTIONS
from games.features.play.log import counted_size
from games.features.review import reviews, vegas
from games.features.review.graph import graph_of
from games.features.review.lessons import lessons_for_page
from games.features.table.links import game_url, share_link
from games.features.table.markup import cards_html, effects_json
from games.features.table.views import own_game
from games.jobs.views import waits_for_jobs
from games.judge import Judgement, Report, explain, lessons_of
from games.judge.findings import Ending
from games.models import Game


def _ended(request: HttpRequest, key: UUID) -> Game:
    return own_game(request, key, status__in=reviews.REVIEWABLE)


def _judgement(request: HttpRequest, game: Game) -> Judgement:
    if kept := reviews.stored_judgement(game):
        return kept
    spend(request, Limit.REVIEWS)
    return Judgement.from_data(reviews.review_and_store(game).judgement)


def _attempt(asked: QueryDict, judgement: Judgement) -> int:
    """Its number, from 1. It is the last unless another is asked for."""
    count = len(judgement.reports)
    if (text := asked.get("attempt") or str(count)) not in map(str, range(1, count + 1)):
        raise Http404
    return int(text)


@waits_for_jobs
@require_safe
def review(request: HttpRequest, key: UUID) -> HttpResponse:
    game = _ended(request, key)
    if game.rules.is_vegas:
        return _vegas_review(request, game)
    judgement = _judgement(request, game)
    attempt = _attempt(request.GET, judgement)
    report = judgement.reports[attempt - 1]
    showing_win = request.GET.get("show") == "win"
    if showing_win and not report.win:
        raise Http404
    context = {
        "game": game,
        "judgement": judgement,
        "attempt": attempt,
        "showing_win": showing_win,
        "link": share_link(request, game),
        **steps_through(game, report.win if showing_win else report.moves),
        **(
            _win(report)
            if showing_win
            else _play(game, judgement, report, request.GET.get("theme"))
        ),
    }
    return render(request, "review/review.html", context)


def _comparison(request: HttpRequest, game: Game) -> vegas.Comparison:
    spend(request, Limit.REVIEWS)
    return vegas.comparison_for(game)


def _vegas_review(request: HttpRequest, game: Game) -> HttpResponse:
    comparison, show = _comparison(request, game), request.GET.get("show", "")
    if show not in ("", "coach", "best"):
        raise Http404
    moves = comparison.named(show).moves
    context = {
        "game": game,
        "show": show,
        "link": share_link(request, game),
        **comparison._asdict(),
    }
    context["next_table"] = reverse("play", query=Choice.of(game.kind, game.rules).to_query())
    context["first_step"] = 0 if show else len(moves)
    return render(request, "review/vegas.html", context | steps_through(game, moves))


def steps_through(game: Game, moves: Sequence[Move]) -> dict[str, object]:
    """What a page needs to step through these moves on the table."""
    return {
        "places": PLACE_NAMES,
        "cards": cards_html(visible_cards(game.deal.deck, game.start)),
        "steps": len(moves),
        "effects": effects_json(effects_along(game.start, moves)),
        "faces": json.dumps(list(map(code, game.deal.deck))),
    }


def _win(report: Report) -> dict[str, object]:
    pairs = zip(report.moves, report.win, strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    return {"opening": explain.winning_line(report, shared), "first_step": shared}


def _play(game: Game, judgement: Judgement, report: Report, theme: str | None) -> dict[str, object]:
    """A lesson of this `theme` comes first."""
    lessons = sorted(lessons_of(game.start, report), key=lambda each: each.theme != theme)
    context: dict[str, object] = {
        "opening": explain.heading(judgement, report),
        "report": report,
        "graph": graph_of(report) if report.moves else None,
        "lessons": lessons_for_page(game, lessons),
        "falls": [
            (each.at, *(round(100 * chance) for chance in report.fall_at(each.at)))
            for each in sorted(report.mistakes)
        ],
        "first_step": lessons[0].made if lessons else _turning_point(report),
        "offers_win": report.win and report.ending is not Ending.WON,
    }
    if number := report.best_find:
        before = play_all(game.start, report.moves[: number - 1])
        context["find"] = as_played(before, report.moves[number - 1])
    return context


def _turning_point(report: Report) -> int:
    """Where a review with no lesson opens."""
    if number := report.lost_at or report.best_find:
        return number - 1
    return 0 if report.ending is Ending.WON else len(report.moves)


@waits_for_jobs
@require_POST
def retry(request: HttpRequest, key: UUID) -> HttpResponse:
    game = _ended(request, key)
    show, report = request.POST.get("show"), None
    if game.rules.is_vegas:
        moves = _comparison(request, game).named(show).moves
    else:
        judgement = _judgement(request, game)
        report = judgement.reports[_attempt(request.POST, judgement) - 1]
        moves = report.win if show == "win" else report.moves
    step = request.POST.get("step", "").strip()
    kept = int(step) if step.isdecimal() and len(step) < 6 else len(moves) + 1
    if kept > len(moves) or play_all(game.start, moves[:kept]).won:
        return _pick_another(request, _("There is nothing to try from there."))
    if kept >= MOST_ACTIONS:
        return _pick_another(request, _("That game is too long. Try again from an earlier move."))
    spend(request, Limit.NEW_GAMES)
    spend_on_storage(request, counted_size(kept))
    if report and show != "win" and report.is_lost_after(kept):
        messages.info(request, _("You cannot win from here."))
        if report.lost_at:
            messages.info(request, _("Hint can take you back to where you still can."))
    return redirect(game_url(reviews.retry(game, moves[:kept])))


def _pick_another(request: HttpRequest, reason: str) -> HttpResponse:
    context = {"title": _("Pick another move"), "reason": reason}
    return render(request, "error.html", context, status=400)
