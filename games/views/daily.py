"""The daily deal and its calendar."""

import math
from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from accounts.visitors import player_of
from games import streaks
from games.reports.calendar import Diary
from games.services import dailies, offers
from games.solver.difficulty import THRESHOLDS
from games.views.dates import diary_of
from games.views.tables import table_page

FURTHEST_AHEAD = 2 * streaks.DAY
"""No place on Earth is further ahead of another, so no friend can have shared a later date."""


@require_safe
def daily(request: HttpRequest, day: date | None = None) -> HttpResponse:
    diary = diary_of(request)
    today, is_chosen = diary.today, day is not None
    if day is None and diary.next_to_play != today:
        return redirect("daily_date", diary.next_to_play)
    day = day or today
    if not diary.can_open(day, dailies.first_day(today)):
        if not today < day <= today + FURTHEST_AHEAD:
            raise Http404
        context = {"day": day, "diary": diary, "seconds": _seconds_until(diary, day)}
        return render(request, "games/not_yet.html", context, status=404)
    deal = dailies.daily_for(day)
    table = offers.daily_table(player_of(request), deal, on_day=diary.is_current(day))
    needs = diary.at_stake
    return table_page(
        request,
        table,
        daily=deal,
        diary=diary,
        is_chosen=is_chosen,
        seconds_left=_seconds_until(diary, today + streaks.DAY),
        late=table.game.is_open and not diary.can_be_on_time(day),
        unfinished=today - streaks.DAY
        if day >= today and diary.in_grace(today - streaks.DAY)
        else None,
        owed=needs if needs not in diary.marks else None,
    )


def _seconds_until(diary: Diary, day: date) -> int:
    return math.ceil((diary.days.start(day) - timezone.now()).total_seconds())


@require_safe
def calendar(request: HttpRequest, month: date | None = None) -> HttpResponse:
    diary = diary_of(request)
    today = diary.today
    first_day = dailies.first_day(today)
    month = month or today.replace(day=1)
    if not first_day.replace(day=1) <= month <= max([today, *diary.marks]):
        raise Http404
    following = (month + 31 * streaks.DAY).replace(day=1)
    trophy = diary.trophy(month)
    context = {
        "today": today,
        "diary": diary,
        "first": month,
        "month": diary.month(month, first_day),
        "trophy": trophy,
        "trophy_steps": trophy.within_reach(first_day),
        "first_day": first_day,
        "previous": (month - streaks.DAY).replace(day=1) if month > first_day else None,
        "next": following if following <= max([today, *diary.marks]) else None,
        "least_percent": {label.value: round(100 * rate) for label, rate in THRESHOLDS.items()},
    }
    return render(request, "games/calendar.html", context)
