"""Count the stored games for the Clean board, and group the stored daily wins."""

from collections import Counter
from datetime import UTC
from itertools import groupby
from math import sqrt
from operator import itemgetter
from typing import Any

from django.db import migrations
from django.db.models import F, Q
from django.db.models.functions import Greatest

Z = 1.96
CLEAN, HINTED, TOO_QUICK = 0, 2, 3


def _rank(won: int, dealt: int) -> float:
    spread = sqrt(won * (dealt - won) / dealt + Z * Z / 4)
    return max((won + Z * Z / 2 - Z * spread) / (dealt + Z * Z), 0.0)


def count_clean_wins(apps: Any, _editor: Any) -> None:
    tally, game = (apps.get_model("games", name) for name in ("CleanTally", "Game"))
    is_dealt = Q(status="left") | Q(begun_at__isnull=False) | Q(asked=True)
    games = game.objects.filter(is_dealt, kind="winnable", adopted=False).order_by("player")
    rows = games.values_list("player", "grade", "draw", "created_at", "status", "unaided")
    made = []
    for player, theirs in groupby(rows.iterator(), itemgetter(0)):
        dealt, won = Counter[tuple[str, int, int]](), Counter[tuple[str, int, int]]()
        for _, grade, draw, at, status, unaided in theirs:
            for month in (0, int(f"{at.astimezone(UTC):%Y%m}")):
                dealt[grade, draw, month] += 1
                won[grade, draw, month] += status == "won" and unaided
        for slot, count in dealt.items():
            fields = dict(zip(("grade", "draw", "month"), slot, strict=True), player_id=player)
            made.append(tally(**fields, dealt=count, won=won[slot], rank=_rank(won[slot], count)))
        if len(made) > 2_000:
            tally.objects.bulk_create(made)
            made = []
    tally.objects.bulk_create(made)


def group_daily_wins(apps: Any, _editor: Any) -> None:
    wins = apps.get_model("games", "DailyResult").objects.filter(won=True)
    wins.filter(hinted=True).update(tier=HINTED)
    wins.filter(game__unaided=True, game__rehearsed=False).update(tier=CLEAN)
    moves = F("game__moves")
    least_ms = (moves + Greatest(moves - 30, 0)) * 1000.0 / 6
    wins.alias(spare=F("game__elapsed_ms") - least_ms).filter(spare__lt=0).update(tier=TOO_QUICK)


class Migration(migrations.Migration):
    dependencies = [("games", "0010_clean_boards_and_challenges")]
    operations = [
        migrations.RunPython(count_clean_wins, migrations.RunPython.noop),
        migrations.RunPython(group_daily_wins, migrations.RunPython.noop),
    ]
