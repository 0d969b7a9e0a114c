"""Gives a hint. The search holds no lock; only logging the answer takes one."""

from django.utils import timezone

from games.advice import Advice, Idea, counsel
from games.engine import Position, Verb, read_moves, write_moves
from games.features.play import saving
from games.features.play.access import GameAccess, Stale, check_up_to_date
from games.features.play.hint_charges import HintCharges, plan_of, price_here
from games.features.play.history import actions_of, known_cards, standing_moves
from games.features.play.log import Log
from games.models import Game, HintPlan
from games.solver import Plan, Verdict
from games.tasks import think

_RECENT_ACTIONS = 200


def advice_for(
    access: GameAccess, seq: int, *, pay_when_shown: bool = False
) -> tuple[Game, Advice]:
    """Find and log a hint. With `pay_when_shown`, it is charged once it is shown or followed."""
    game = _current(access.read(), seq)
    past = game.start, standing_moves(game), sorted(known_cards(game)), _last_idea(game)
    advice = think(counsel, *past, game.state.balance, price_here(game), urgent=True)
    with access.locked() as game, saving.logged_actions(_current(game, seq), access) as log:
        _record(log, advice, pay_when_shown=pay_when_shown)
    return game, advice


def _current(game: Game, seq: int) -> Game:
    if not game.is_open:
        raise Stale(game)
    check_up_to_date(game, seq)
    return game


def _record(log: Log, advice: Advice, *, pay_when_shown: bool) -> None:
    """Log the answer. Only a proven move is charged for."""
    game, now, charges = log.game, timezone.now(), HintCharges(log)
    is_help = advice.verdict is Verdict.WINNABLE
    charge = is_help and charges.is_due_at_once(pay_when_shown=pay_when_shown)
    mark = Verb.ADVICE if is_help else Verb.VERDICT
    if not game.is_dealt or not (charge or _is_marked(game, mark)):
        log.add(mark, now)
    if advice.idea:
        _keep(plan_of(game), advice.idea)
        charges.give(advice, now, charge=charge)
        charges.save()


def _is_marked(game: Game, mark: Verb) -> bool:
    """Whether the log already has this answer for this position, so that it needs no new row."""
    recent = actions_of(game, after=game.seq - _RECENT_ACTIONS)
    here = game.state.position.fingerprint()
    return recent.filter(word__in=(mark, Verb.HINT), detail=here).exists()


def _keep(plan: HintPlan, idea: Idea) -> None:
    plan.position, plan.line = idea.plan.start.to_text(), write_moves(idea.plan.line)
    plan.advised, plan.needs_hidden = idea.advised, idea.needs_hidden


def _last_idea(game: Game) -> Idea | None:
    if (kept := plan_of(game)).line:
        plan = Plan(Position.from_text(kept.position), read_moves(kept.line))
        return Idea(plan, kept.advised, kept.needs_hidden)
    return Idea(Plan(game.start, read_moves(game.daily.line))) if game.daily else None
