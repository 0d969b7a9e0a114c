"""Looking back at ended games."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

from accounts.visitors import locked
from games.engine.history import History
from games.engine.moves import Move
from games.engine.notation import read_moves, write_moves
from games.models import Action, Game, HintPlan, Kind, Review, Status
from games.models.game import UNJUDGED
from games.services import store
from games.services.log import Log, plays_of
from games.services.thinking import think
from games.solver.review import SECONDS, Outcome, review
from games.solver.solve import Verdict, solve

REVIEWABLE = (Status.WON, Status.LEFT)
JUDGING_SECONDS = 5.0


def last_attempt(game: Game) -> tuple[Move, ...]:
    return tuple(made.move for made in History(plays_of(game)).attempts(1)[0])


def work_out(game: Game) -> Review:
    known = read_moves(game.daily.line) if game.daily else ()
    label = "Looking back over your game"
    found = think(review, game.start, last_attempt(game), SECONDS, known, label=label)
    fields = {
        "outcome": found.outcome,
        "lost_at": found.lost_at,
        "instead": str(found.instead or ""),
        "line": write_moves(found.line),
    }
    if found.outcome == Outcome.NEVER:
        _record(game, Verdict.UNWINNABLE)
    elif found.line or found.outcome != Outcome.UNKNOWN:
        _record(game, Verdict.WINNABLE)
    return Review.objects.get_or_create(game=game, defaults=fields)[0]


def _record(game: Game, verdict: Verdict) -> None:
    undecided = Game.objects.filter(pk=game.pk, verdict__in=("", Verdict.UNKNOWN))
    undecided.filter(kind=Kind.RANDOM, status=Status.LEFT).update(verdict=verdict)


def judge_lost_deals(most: int = 50) -> int:
    """Decide whether lost Random deals could have been won, and say how many were tried."""
    games = list(Game.objects.filter(UNJUDGED).select_related("deal").order_by("pk")[:most])
    for game in games:
        _record(game, think(solve, game.start, JUDGING_SECONDS).verdict)
    return len(games)


def drop_spent_plans() -> None:
    HintPlan.objects.exclude(game__status=Status.OPEN).delete()


@transaction.atomic
def retry(game: Game, moves: Sequence[Move]) -> Game:
    """A Practice game of the same deal with these moves made, so that Undo reaches the deal."""
    again = Game.of(game.deal, game.draw, player=locked(game.player), kind=Kind.PRACTICE)
    again.save()
    log, now = Log(again), timezone.now()
    for move in moves:
        log.add(move, now)
    Action.objects.bulk_create(log.added)
    store.save(again)
    return again
