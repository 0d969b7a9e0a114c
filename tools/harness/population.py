"""Filling a site with made-up players, in SQL for speed."""

from datetime import timedelta

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from accounts.models import Player, User
from games.engine import Rules
from games.engine.cards import PACK
from games.features.boards.record import SLOTS
from games.models import (
    Action,
    CleanTally,
    DailyDeal,
    DailyResult,
    Deal,
    Game,
    Kind,
    Status,
    Streak,
    Tally,
)
from games.models.tallies import ALL_TIME, month_number
from games.solver.grades import Grade

DAYS, OWN_GAMES = 3, 200
ACTIONS = 75


def populate(count: int) -> None:
    """Player 1, who must exist, and the rest: half are guests, and their games have no logs."""
    with transaction.atomic():
        _players(count)
        _games(count)
    _settle()


def _settle() -> None:
    """Real rows arrive over years, so they are long vacuumed and on the disk."""
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")
        connection.cursor().execute("CHECKPOINT")


def _players(count: int) -> None:
    now, odd = timezone.now(), "n %% 2 = 1"
    _rows(User(), 2, count, id="n", username="'player' || n")
    _rows(
        Player(),
        2,
        count,
        id="n",
        user_id=f"CASE WHEN {odd} THEN n END",
        guest_key=f"CASE WHEN NOT {odd} THEN 'guest' || n END",
    )
    for kind, draw in SLOTS:
        won = _scatter(100)
        tally = Tally(kind=kind, draw=draw, dealt=100)
        _rows(tally, 1, count, player_id="n", won=won, rank=f"{won} / 110.0")
    for month in (ALL_TIME, month_number(now)):
        for grade in (Grade.EASY, Grade.HARD):
            clean = CleanTally(month=month, draw=1, grade=grade.value, dealt=100)
            _rows(clean, 1, count, player_id="n", won=won, rank=f"{won} / 110.0")
    for first, last, days in ((1, count // 5, 1), (count // 5 + 1, count, -1)):
        streak = Streak(lapses_at=now + timedelta(days))
        _rows(streak, first, last, player_id="n", length=f"1 + {_scatter(60)}")


def _games(count: int) -> None:
    now = timezone.now()
    ended = {"status": Status.WON, "begun_at": now, "ended_at": now}
    for back in range(DAYS):
        deal = Deal.objects.create(cards=Deal.of(PACK).cards)
        daily = DailyDeal.objects.create(
            date=now.date() - timedelta(back), deal=deal, win_rate=1, dealt=count, won=count
        )
        game = Game.of(deal, Rules(1), kind=Kind.DAILY, daily=daily, **ended)
        number = f"n + {back * count}"
        _rows(game, 1, count, id=number, key=_key(number), player_id="n")
        result = DailyResult(daily=daily, begun_on_day=True, won=True, on_time=True)
        _rows(result, 1, count, player_id="n", game_id=number, seconds=f"60 + {_scatter(900)}")
    own = Game.of(deal, Rules(1), kind=Kind.WINNABLE, player_id=1, **ended)
    _rows(own, DAYS * count + 1, DAYS * count + OWN_GAMES, id="n", key=_key("n"))


def _scatter(below: int) -> str:
    return f"(n * 7919 %% 10007 %% {below})"


def _moment() -> str:
    """Uneven times, which compress no better than real ones."""
    seconds = f"1700000000 + 2 * n + {_scatter(1000)} / 1000.0"
    if connection.vendor == "postgresql":
        return f"to_timestamp({seconds})"
    return f"strftime('%%Y-%%m-%%d %%H:%%M:%%f', {seconds}, 'unixepoch')"


def _key(number: str) -> str:
    if connection.vendor == "postgresql":
        return f"md5(CAST({number} AS text))::uuid"
    return f"printf('%%032x', {number})"


def _rows(like: Model, first: int, last: int, **varying: str) -> None:
    """A row like this one for each n from first to last, with some columns given as SQL of n."""
    fixed = {
        field.attname: field.get_db_prep_save(getattr(like, field.attname), connection)
        for field in like._meta.concrete_fields
        if field.attname not in (*varying, "id")
    }
    columns = ", ".join(f'"{name}"' for name in (*varying, *fixed))
    values = ", ".join([*varying.values(), *["%s"] * len(fixed)])
    connection.cursor().execute(
        f"""WITH RECURSIVE numbers(n) AS (
                SELECT CAST({first} AS bigint) UNION ALL SELECT n + 1 FROM numbers WHERE n < {last})
            INSERT INTO {like._meta.db_table} ({columns}) SELECT {values} FROM numbers""",
        list(fixed.values()),
    )


def add_history(key: str, count: int) -> None:
    """Give the owner of that game so many lost ones, each with its own deal and a log."""
    played, now = Game.objects.get(key=key), timezone.now()
    first = 1 + max(model.objects.latest("pk").pk for model in (Deal, Game))
    last = first + count - 1
    ended = {"status": Status.LEFT, "seq": ACTIONS, "begun_at": now, "ended_at": now}
    game = Game.of(played.deal, Rules(1), kind=Kind.PRACTICE, player_id=played.player_id, **ended)
    with transaction.atomic():
        _rows(played.deal, first, last, id="n")
        _rows(game, first, last, id="n", key=_key("n"), deal_id="n")
        place = {"game_id": f"n / {ACTIONS}", "seq": f"1 + n %% {ACTIONS}", "at": _moment()}
        _rows(Action(word="draw"), first * ACTIONS, (last + 1) * ACTIONS - 1, **place)
    for statement in connection.ops.sequence_reset_sql(no_style(), [Deal, Game]):
        connection.cursor().execute(statement)
    _settle()
