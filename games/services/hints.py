"""Asking for a hint. The solver thinks with no lock held; only the record of it takes one."""

from django.utils import timezone

from games.engine.actions import NOTES, Verb
from games.engine.notation import read_moves, write_moves
from games.engine.position import Position
from games.models import Action, Game, HintPlan
from games.services import play
from games.services.log import Log, standing_moves
from games.services.seats import Seat, Stale, unlogged
from games.services.thinking import think
from games.solver.hints import Hint, Plan, advise
from games.solver.verdict import Verdict

MOST_UNPAID = 5
"""Hints of one game that were sent and never reported as shown. Later ones are paid at once."""


def ask(seat: Seat, seq: int, *, pay_when_shown: bool = False) -> tuple[Game, Hint]:
    """With `pay_when_shown`, the page posts the charge among its moves once it shows the hint."""
    game = _current(seat.look(), seq)
    hint = think(advise, game.start, standing_moves(game), _plan(game), game.score, urgent=True)
    with seat.locked() as game, play.logging(_current(game, seq), seat) as log:
        _record(log, is_help=hint.verdict is Verdict.WINNABLE, pay_when_shown=pay_when_shown)
        if hint.plan:
            fields = {"position": hint.plan.start.to_text(), "line": write_moves(hint.plan.line)}
            HintPlan.objects.update_or_create(game=game, defaults=fields)
    return game, hint


def _current(game: Game, seq: int) -> Game:
    if not game.is_open:
        raise Stale(game)
    unlogged(game, seq)
    return game


def _record(log: Log, *, is_help: bool, pay_when_shown: bool) -> None:
    """Every answer leaves its mark, once for a position. Only a proven move is paid for."""
    game, now = log.game, timezone.now()
    here = game.state.position.fingerprint()
    notes = set(Action.objects.filter(game=game, word__in=NOTES).values_list("word", "detail"))
    paid = {detail for word, detail in notes if word == Verb.HINT}
    unpaid = {detail for word, detail in notes if word == Verb.ADVICE} - paid - {here}
    pays = is_help and not (pay_when_shown and len(unpaid) < MOST_UNPAID)
    mark = Verb.ADVICE if is_help else Verb.VERDICT
    if not game.is_dealt or not (pays or here in paid or (mark, here) in notes):
        log.add(mark, now)
    if pays and here not in paid:
        log.add(Verb.HINT, now)


def _plan(game: Game) -> Plan | None:
    if kept := HintPlan.objects.filter(game=game.pk or 0).first():
        return Plan(Position.from_text(kept.position), read_moves(kept.line))
    return Plan(game.start, read_moves(game.daily.line)) if game.daily else None
