"""A site that has been played on for a while."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from games.engine import PACK, Rules, write_cards
from games.features.boards import tallies
from games.features.daily import results
from games.models import DailyDeal, DailyResult, Deal, Game, PackMatch, Tier
from tests.support.deals import EASY_WIN, easy_deal
from tests.support.seeded import shuffles
from tests.support.visitor import Visitor, store_daily

RIVALS = ("Ana", "Kenji", "Marta", "Omar", "Priya")


def store_dailies(days=13):
    today = timezone.now().date()
    for day in (today - timedelta(back) for back in range(-1, days)):
        if not DailyDeal.objects.filter(date=day).exists():
            store_daily(day, write_cards(easy_deal(PACK[28:][::-1])))


def add_games(player, results, kind="winnable", draw=1, grade="easy"):
    """An ended game for each letter: W for a win, and any other for a loss."""
    cards, start = shuffles(len(results)), timezone.now() - timedelta(hours=len(results))
    for number, result in enumerate(results):
        at, deal = start + timedelta(hours=number), Deal.of(next(cards))
        deal.save()
        times = {"created_at": at, "begun_at": at, "ended_at": at}
        figures = {"elapsed_ms": 290_000 - 3_100 * number, "moves": 120, "points": 610}
        status = "won" if result == "W" else "left"
        fields = {"kind": kind, "grade": grade, "status": status, "unaided": number % 3 == 0}
        Game.of(deal, Rules(draw), player=player, **fields, **times, **figures).save()
    with transaction.atomic():
        tallies.recount(player)


def _member(name, number, days):
    visitor, today = Visitor().sign_up(name), timezone.now().date()
    for back in days:
        visitor.open(f"/daily/{today - timedelta(back)}/").play(EASY_WIN)
    player = Player.objects.get(user__username=name)
    wins = DailyResult.objects.filter(player=player)
    wins.update(tier=Tier.values[number // 2], hinted=number > 3, seconds=170 + 23 * number)
    wins.filter(daily__gt=today - timedelta(5)).update(on_time=True, begun_on_day=True)
    results.refresh_streak(player, ZoneInfo("UTC"))
    return player


def fill():
    """Five rivals, and Robin, who has a streak and is getting better."""
    store_dailies()
    for number, name in enumerate(RIVALS):
        add_games(_member(name, number, range(1 + number % 3)), "WWL" * (6 - number) + "W")
    robin = _member("Robin", 5, [0, 1, 2, 3, 6, 7])
    add_games(robin, "LWL", kind="random", draw=3, grade="any")
    add_games(robin, "LLWLLWLWLLWWLWWWLWWW")
    PackMatch.objects.bulk_create(PackMatch(player=robin, came_out=won) for won in (True, False))
