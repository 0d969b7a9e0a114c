"""Asking for a hint. The thinking holds no lock; only the record of it takes one."""

from django.utils import timezone

from games.advice import Advice, Idea, counsel
from games.engine import Position, Verb, read_moves, write_moves
from games.models import Action, Game, HintPlan
from games.services import play
from games.services.log import Log
from games.services.past import hint_price, known_cards, paid_at, standing_moves
from games.services.seats import Seat, Stale, unlogged
from games.services.thinking import think
from games.solver import Hint, Plan, Verdict


def ask(seat: Seat, seq: int) -> tuple[Game, Hint]:
    """The first move of the idea, paid for at once."""
    game, (verdict, reason, steps, _, undo, idea) = advice_for(seat, seq)
    return game, Hint(verdict, steps[0].move if steps else None, reason, undo, idea and idea.plan)


def advice_for(seat: Seat, seq: int, *, pay_when_shown: bool = False) -> tuple[Game, Advice]:
    """With `pay_when_shown`, the page posts the charge among its moves once it shows the hint."""
    game = _current(seat.look(), seq)
    past = game.start, standing_moves(game), sorted(known_cards(game))
    advice = think(counsel, *past, _last_idea(game), game.score - hint_price(game), urgent=True)
    with seat.locked() as game, play.logging(_current(game, seq), seat) as log:
        paid = paid_at(game)
        _record(log, advice, is_paid=bool(paid), pay_when_shown=pay_when_shown)
        _keep(game, advice, paid or game.state.position.fingerprint())
    return game, advice


def _current(game: Game, seq: int) -> Game:
    if not game.is_open:
        raise Stale(game)
    unlogged(game, seq)
    return game


def _record(log: Log, advice: Advice, *, is_paid: bool, pay_when_shown: bool) -> None:
    """Every answer leaves its mark, once for a position. Only a proven move is paid for."""
    game, now = log.game, timezone.now()
    here = game.state.position.fingerprint()
    is_help = advice.verdict is Verdict.WINNABLE
    pays = is_help and not is_paid and not pay_when_shown
    mark = Verb.ADVICE if is_help else Verb.VERDICT
    marked = Action.objects.filter(game=game, word__in=(mark, Verb.HINT), detail=here)
    if not game.is_dealt or not (pays or marked.exists()):
        log.add(mark, now)
    if pays:
        log.add(Verb.HINT, now)


def _keep(game: Game, advice: Advice, paid: int) -> None:
    if idea := advice.idea:
        fields = {
            "position": idea.plan.start.to_text(),
            "line": write_moves(idea.plan.line),
            "advised": idea.advised,
            "needs_hidden": idea.needs_hidden,
            "paid_at": paid,
            "covers": list(advice.covers),
        }
        HintPlan.objects.update_or_create(game=game, defaults=fields)


def _last_idea(game: Game) -> Idea | None:
    if kept := game.pk and HintPlan.objects.filter(game=game).first():
        plan = Plan(Position.from_text(kept.position), read_moves(kept.line))
        return Idea(plan, kept.advised, kept.needs_hidden)
    return Idea(Plan(game.start, read_moves(game.daily.line))) if game.daily else None
