"""The requests that the win's panel makes: par, and the next grade."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts.limits import Limit, runs_in, spend
from accounts.views import save_settings
from games import tasks
from games.engine import Verb
from games.features.play.history import actions_of
from games.features.table.views import own_game
from games.jobs.views import waits_for_jobs
from games.models import Status
from games.solver import RATED

NEAR_PAR = 1.2


@waits_for_jobs
@require_safe
def par(request: HttpRequest, key: UUID) -> HttpResponse:
    game = own_game(request, key, status=Status.WON)
    spend(request, Limit.HINTS)
    used_finish = actions_of(game, after=game.seq - 1).filter(word=Verb.FINISH).exists()
    length = tasks.par.ask(game.start.to_text(), used_finish)
    # It is news only to a player who came near it.
    context = {"par": length, "moves": game.moves} if game.moves <= NEAR_PAR * length else {}
    return render(request, "table/won/par.html", context)


@runs_in("pages")
@require_POST
def move_up(request: HttpRequest) -> HttpResponse:
    grade = request.POST.get("grade")
    if grade not in RATED:
        return HttpResponseBadRequest("There is no such grade.")
    spend(request, Limit.CHANGES)
    save_settings(request, {"kind": "winnable", "grade": grade})
    return redirect("play")
