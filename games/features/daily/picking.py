"""Picks the daily deals, and keeps the cards of a live one secret."""

import logging
from datetime import date, timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.models import Player
from games import tasks
from games.engine import Deck, from_letters, write_cards
from games.features.daily.days import DAY, over_everywhere
from games.models import DailyDeal, DailyResult, Deal
from games.solver import Grade

logger = logging.getLogger(__name__)

DAYS_AHEAD = 14
PAST_DAYS = 7
WEEK = (*[Grade.EASY] * 2, *[Grade.MEDIUM] * 3, *[Grade.HARD] * 2)
"""From Monday to Sunday."""


def daily_for(day: date) -> DailyDeal:
    """The date's deal, picked now if need be. Of two that pick at once, the first to store wins."""
    stored = DailyDeal.objects.select_related("deal")
    if daily := stored.filter(date=day).first():
        return daily
    difficulty = WEEK[day.weekday()]
    letters, line, rate = tasks.daily_deal.ask(day.isoformat(), difficulty)
    try:
        with transaction.atomic():
            deal = Deal.of(from_letters(letters))
            deal.save()
            DailyDeal.objects.create(
                date=day, deal=deal, line=line, difficulty=difficulty, win_rate=rate
            )
    except IntegrityError:
        logger.info("The daily for %s was picked by another process.", day)
    return stored.get(date=day)


def days_from(first: date, days: int) -> list[date]:
    return [first + timedelta(offset) for offset in range(days)]


def pick_past_week() -> None:
    # One day more, for the players whose date is behind UTC.
    for day in days_from(timezone.now().date() - timedelta(PAST_DAYS + 1), PAST_DAYS + 1):
        daily_for(day)


def keep_picked() -> None:
    for day in days_from(timezone.now().date(), DAYS_AHEAD):
        daily_for(day)
    pick_past_week()


def first_day(today: date) -> date:
    """The earliest date that can be played."""
    earliest = DailyDeal.objects.order_by("date").values_list("date", flat=True).first()
    return min(earliest or today, today - timedelta(PAST_DAYS))


def live_date(deck: Deck) -> date | None:
    """The date of the daily that has these cards, unless it is over everywhere."""
    now = timezone.now()
    recent = DailyDeal.objects.filter(date__gte=now.date() - DAY)
    day = recent.filter(deal__cards=write_cards(deck)).values_list("date", flat=True).first()
    return None if day is None or over_everywhere(day, now) else day


def is_secret(player: Player, deck: Deck) -> bool:
    """Whether these are the cards of a live daily that this player has not won."""
    day = live_date(deck)
    wins = DailyResult.objects.owned_by(player).filter(won=True)
    return day is not None and not wins.filter(daily=day).exists()
