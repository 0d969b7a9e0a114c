"""The requests that the win's panel makes: par, and the next grade."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts.limits import Limit, spend
from accounts.views import save_settings
from games.engine import Position, State, Verb
from games.features.play.history import actions_of
from games.features.table.views import own_game
from games.models import Status
from games.solver import RATED, solve_position
from games.tasks import think

PAR_SECONDS = 1.0


@require_safe
def par(request: HttpRequest, key: UUID) -> HttpResponse:
    game = own_game(request, key, status=Status.WON)
    spend(request, Limit.HINTS)
    used_finish = actions_of(game, after=game.seq - 1).filter(word=Verb.FINISH).exists()
    length = think(tidy_length, game.start, used_finish, label="Working out par")
    return render(request, "table/won/par.html", {"par": length})


def tidy_length(start: Position, uses_finish: bool) -> int:
    """The moves of the solver's win, perhaps only until Finish appears. Zero if it finds none."""
    line, state = solve_position(start, PAR_SECONDS, short=True).line, State(start)
    for made, move in enumerate(line):
        if uses_finish and state.finishable:
            return made
        state, _ = state.after_move(move)
    return len(line)


@require_POST
def move_up(request: HttpRequest) -> HttpResponse:
    grade = request.POST.get("grade")
    if grade not in RATED:
        return HttpResponseBadRequest("There is no such grade.")
    spend(request, Limit.CHANGES)
    save_settings(request, {"kind": "winnable", "grade": grade})
    return redirect("play")
