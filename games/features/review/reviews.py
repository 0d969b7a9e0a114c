"""Works out and stores reviews, and starts a retry from one."""

from collections.abc import Sequence

from django.db import transaction

from accounts.visitors import locked
from games import tasks
from games.batches import delete_in_batches
from games.engine import Move, write_moves
from games.features.play import repeated_deals
from games.features.play.history import actions_of, plays_of
from games.features.play.log_rows import opening_rows, write_opening
from games.jobs.job import Failed
from games.judge import Judgement
from games.judge.habits import own_faults
from games.models import Game, HintPlan, Kind, Mistake, Review, Status
from games.models.game import UNJUDGED
from games.puzzles import can_be_set
from games.solver import Outcome, Verdict
from games.solver.review import SECONDS

REVIEWABLE = (Status.WON, Status.LEFT)
_FACTS = ("position", "unknown", "solution", "worse_move", "theme", "cost", "is_drill")


def stored_judgement(game: Game) -> Judgement | None:
    kept = Review.objects.filter(game=game, has_lessons=True)
    data = kept.values_list("judgement", flat=True).first()
    return Judgement.from_data(data) if data else None


def _replayed(game: Game) -> int:
    """How many moves `retry` made. A retry with no opening has them in its log, as old as it."""
    if game.opening or not game.rehearsed:
        return len(opening_rows(game))
    return actions_of(game).filter(at=game.created_at).count()


def review_and_store(game: Game) -> Review:
    log, known_win = list(map(str, plays_of(game))), game.daily.line if game.daily else ""
    asked = game.start.to_text(), log, SECONDS, known_win, _replayed(game)
    found = Judgement.from_data(tasks.judgement.ask(*asked))
    last, is_comparable = found.reports[-1], game.rules.is_standard and not game.rehearsed
    fields = {
        "outcome": last.outcome,
        "lost_at": last.lost_at,
        "instead": str(last.instead or ""),
        "line": write_moves(last.win),
        "judgement": found.to_data(),
        "has_lessons": True,
        "accuracy": found.accuracy if found.is_telling and is_comparable else None,
    }
    mistakes = _mistakes(game, found)
    with transaction.atomic():
        # The game may have been deleted during the search, and must not be during the storing.
        if not Game.objects.select_for_update().filter(pk=game.pk).values_list("pk"):
            return Review(game=game, **fields)
        if last.outcome == Outcome.NEVER:
            _record(game, Verdict.UNWINNABLE)
        elif last.win:
            _record(game, Verdict.WINNABLE)
        Mistake.objects.bulk_create(mistakes, ignore_conflicts=True)
        return Review.objects.update_or_create(game=game, defaults=fields)[0]


def _mistakes(game: Game, judgement: Judgement) -> list[Mistake]:
    """One for each position, even if several attempts went wrong there.

    Puzzles and habits are of the standard rules, so a game under others has none.
    """
    if not game.rules.is_standard:
        return []
    rows: dict[str, Mistake] = {}
    for each in own_faults(game.start, judgement):
        is_drill = each.is_clear and can_be_set(each.seen, each.better)
        more = {"game": game, "cost": each.cost, "is_drill": is_drill}
        row = Mistake.of(each.seen, each.better, each.played, each.theme, **more)
        rows.setdefault(row.position, row)
    return list(rows.values())


def mistakes_match(game: Game, *, mend: bool) -> bool:
    """Whether a locked game's stored mistakes are those of its review."""
    judgement, stored = stored_judgement(game), Mistake.objects.filter(game=game)
    true = _mistakes(game, judgement) if judgement else []
    rows = {tuple(getattr(each, name) for name in _FACTS) for each in true}
    if rows == set(stored.values_list(*_FACTS)):
        return True
    if mend:
        stored.delete()
        Mistake.objects.bulk_create(true)
    return False


def _record(game: Game, verdict: Verdict) -> None:
    undecided = Game.objects.filter(pk=game.pk, verdict__in=("", Verdict.UNKNOWN))
    undecided.filter(kind=Kind.RANDOM, status=Status.LEFT).update(verdict=verdict)


def judge_lost_deals(most: int = 500) -> int:
    """Decide whether lost Random deals could have been won, and say how many were tried."""
    games = list(Game.objects.filter(UNJUDGED).select_related("deal").order_by("pk")[:most])
    for game in games:
        try:
            _record(game, Verdict(tasks.verdict.ask(game.start.to_text())))
        except Failed:
            _record(game, Verdict.UNKNOWN)  # Or it would hold up all later games.
    return len(games)


def drop_spent_plans() -> None:
    delete_in_batches(HintPlan.objects.exclude(game__status=Status.OPEN))


def retry(game: Game, moves: Sequence[Move]) -> Game:
    """A Practice game of the same deal that opens with these moves, so Undo reaches the deal.

    They are played before any lock is taken, and stored in the game's own row.
    """
    again = Game.of(game.deal, game.rules, kind=Kind.PRACTICE)
    state, steps = again.state, []
    for move in moves:
        state, step = state.after_move(move)
        again.note_seen(state.position, step.effect)
        steps.append((move, step))
    again.state, again.opening = state, write_opening(steps)
    again.seq = again.last_move = again.moves = len(moves)
    if moves:
        again.begun_at = again.acted_at = again.created_at
    with transaction.atomic():
        again.player = locked(game.player)
        again.save()
        repeated_deals.mark_new_game(again)
    return again
