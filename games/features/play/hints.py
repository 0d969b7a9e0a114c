"""Gives a hint. The search holds no lock; only logging the answer takes one."""

from django.utils import timezone

from games import tasks
from games.advice import Advice
from games.engine import Verb, write_moves
from games.features.play import saving
from games.features.play.access import GameAccess, Stale, check_up_to_date
from games.features.play.hint_charges import HintCharges, plan_of, price_here
from games.features.play.history import actions_of, known_cards, standing_moves
from games.features.play.log import Log
from games.models import Game

_RECENT_ACTIONS = 200


def advice_for(
    access: GameAccess, seq: int, *, pay_when_shown: bool = False
) -> tuple[Game, Advice]:
    """Find and log a hint. With `pay_when_shown`, it is charged once it is shown or followed."""
    game = _current(access.read(), seq)
    past = game.start.to_text(), write_moves(standing_moves(game)), sorted(known_cards(game))
    found = tasks.hint.ask(*past, _last_idea(game), game.state.balance, price_here(game))
    advice = Advice.from_data(found)
    with access.locked() as game, saving.logged_actions(_current(game, seq), access) as log:
        _record(log, advice, pay_when_shown=pay_when_shown)
    return game, advice


def _current(game: Game, seq: int) -> Game:
    if not game.is_open:
        raise Stale(game)
    check_up_to_date(game, seq)
    return game


def _record(log: Log, advice: Advice, *, pay_when_shown: bool) -> None:
    """Log the answer. A move counts as a hint unless the solver was unsure of it."""
    game, now, charges = log.game, timezone.now(), HintCharges(log)
    is_help = bool(advice.covers)
    charge = is_help and charges.is_due_at_once(pay_when_shown=pay_when_shown)
    mark = Verb.ADVICE if is_help else Verb.VERDICT
    if not game.is_dealt or not (charge or _is_marked(game, mark)):
        log.add(mark, now)
    if advice.idea:
        plan = plan_of(game)
        plan.position, plan.line, plan.advised, plan.needs_hidden = advice.idea.to_data()
    if is_help:
        charges.give(advice, now, charge=charge)
        charges.save()


def _is_marked(game: Game, mark: Verb) -> bool:
    """Whether the log already has this answer for this position, so that it needs no new row."""
    recent = actions_of(game, after=game.seq - _RECENT_ACTIONS)
    here = game.state.position.fingerprint()
    return recent.filter(word__in=(mark, Verb.HINT), detail=here).exists()


def _last_idea(game: Game) -> tuple[str, str, int, bool] | None:
    """As `Idea.to_data` gives it. A daily's first hint starts from its stored win."""
    if (kept := plan_of(game)).line:
        return kept.position, kept.line, kept.advised, kept.needs_hidden
    return (game.start.to_text(), game.daily.line, 0, False) if game.daily else None
