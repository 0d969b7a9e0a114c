"""Writes and checks the tallies: won of dealt, and clean wins of dealt."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC
from typing import Any

from django.db.models import Count, F, FloatField, Func, Q, Value
from django.db.models.expressions import Combinable
from django.db.models.functions import TruncMonth

from accounts.models import Player
from games.models import CleanTally, Game, Kind, Status, Tally
from games.models.game import COUNTED_KINDS, DEALT, ON_CLEAN_BOARD
from games.models.ruled import RULE_COLUMNS, rules_from
from games.models.tallies import ALL_TIME, month_number

Z = 1.96
"""The standard score of a 95% confidence interval."""

Counts = dict[tuple[Any, ...], tuple[int, int]]
"""Dealt and won, by slot."""
Tallies = type[Tally] | type[CleanTally]

_SLOTS: dict[Tallies, tuple[str, ...]] = {
    Tally: ("kind", *RULE_COLUMNS),
    CleanTally: ("grade", "draw", "month"),
}


class WilsonRank(Func):
    """The lower end of the Wilson interval of won and dealt, so that counting is one statement.

    It is plain SQL, since the ORM takes 2 ms to build the sum, all of it under a lock.
    """

    output_field = FloatField()

    def as_sql(self, compiler: Any, connection: Any, *_: Any, **__: Any) -> tuple[str, Any]:
        (won, of_won), (dealt, of_dealt) = map(compiler.compile, self.source_expressions)
        larger = "MAX" if connection.vendor == "sqlite" else "GREATEST"
        wins = f"CAST({won} AS double precision)"
        deals = f"{larger}(CAST({dealt} AS double precision), 1.0)"
        spread = f"SQRT({wins} * ({deals} - {wins}) / {deals} + {Z * Z / 4})"
        sql = f"{larger}(({wins} + {Z * Z / 2} - {Z} * {spread}) / ({deals} + {Z * Z}), 0.0)"
        return sql, (*of_won, *(*of_won, *of_dealt) * 2, *of_dealt)


def add(game: Game, *, dealt: int = 0, won: int = 0) -> None:
    if game.kind in COUNTED_KINDS and (dealt or won):
        kind = game.kind, game.draw, game.passes, game.scoring
        _write(Tally, game.player_id, kind, F("dealt") + dealt, F("won") + won)
    clean = won if game.is_clean else 0
    if (
        game.kind == Kind.WINNABLE
        and game.rules.is_standard
        and not game.adopted
        and (dealt or clean)
    ):
        for month in (ALL_TIME, month_number(game.created_at.astimezone(UTC))):
            slot = game.grade, game.draw, month
            _write(CleanTally, game.player_id, slot, F("dealt") + dealt, F("won") + clean)


def _write(
    model: Tallies, player_id: int, slot: tuple[Any, ...], dealt: Combinable, won: Combinable
) -> None:
    fields = dict(zip(_SLOTS[model], slot, strict=True), player_id=player_id)
    rows: Any = model.objects
    tally = rows.filter(**fields)
    if not tally.update(dealt=dealt, won=won, rank=WilsonRank(won, dealt)):
        # Two first games of a kind, such as two dailies, may begin at once.
        rows.bulk_create([model(**fields)], ignore_conflicts=True)
        tally.update(dealt=dealt, won=won, rank=WilsonRank(won, dealt))


def recount(player: Player, *, mend: bool = True) -> list[str]:
    """Compare the tallies with the games, inside a transaction, and say how they differ."""
    # Whoever writes a clean tally holds one of these.
    list(Tally.objects.select_for_update().filter(player=player).order_by("pk"))
    return [
        *_compare(Tally, player, _true(player), mend),
        *_compare(CleanTally, player, _true_clean(player), mend),
    ]


def _true(player: Player) -> Counts:
    groups = Game.objects.filter(DEALT, player=player).values_list(*_SLOTS[Tally])
    counts = groups.annotate(dealt=Count("pk"), won=Count("pk", filter=Q(status=Status.WON)))
    return {tuple(slot): (dealt, won) for *slot, dealt, won in counts}


def _true_clean(player: Player) -> Counts:
    games = Game.objects.filter(DEALT, ON_CLEAN_BOARD, player=player)
    groups = games.values_list("grade", "draw", TruncMonth("created_at", tzinfo=UTC))
    clean = Count("pk", filter=Q(status=Status.WON, unaided=True))
    true: Counts = defaultdict(lambda: (0, 0))
    for grade, draw, first, dealt, won in groups.annotate(dealt=Count("pk"), won=clean):
        for slot in ((grade, draw, ALL_TIME), (grade, draw, month_number(first))):
            true[slot] = true[slot][0] + dealt, true[slot][1] + won
    return true


def _compare(model: Tallies, player: Player, true: Counts, mend: bool) -> Iterator[str]:
    rows = model.objects.filter(player=player).annotate(due=WilsonRank(F("won"), F("dealt")))
    kept: Counts = {}
    misplaced = set()
    for dealt, won, rank, due, *rest in rows.values_list(
        "dealt", "won", "rank", "due", *_SLOTS[model]
    ):
        kept[tuple(rest)] = dealt, won
        if abs(rank - due) > 1e-9:
            misplaced.add(tuple(rest))
    for slot in sorted(kept | true):
        (dealt, won), was = true.get(slot, (0, 0)), kept.get(slot, (0, 0))
        name = f"{slot[0]} Draw {slot[1]}"
        if model is CleanTally:
            name = f"clean {name} for {slot[2] or 'all time'}"
        elif not (rules := rules_from(*slot[1:])).is_standard:
            name = f"{name} ({rules.code})"
        if (dealt, won) != was:
            yield f"{name} reads {was[1]} of {was[0]}, not {won} of {dealt}"
        elif slot in misplaced:
            yield f"{name} has the wrong rank"
        else:
            continue
        if mend:
            _write(model, player.pk, slot, Value(dealt), Value(won))
