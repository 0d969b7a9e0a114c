"""The table of a daily deal."""

import math
from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from accounts.visitors import player_of
from games.features.daily import picking
from games.features.daily.days import DAY
from games.features.daily.record import DailyRecord
from games.features.daily.today import daily_record_of
from games.features.play import offers
from games.features.table.views import table_page
from games.jobs.views import waits_for_jobs

FURTHEST_AHEAD = 2 * DAY
"""No place on Earth is further ahead of another, so no friend can have shared a later date."""


@waits_for_jobs
@require_safe
def daily(request: HttpRequest, day: date | None = None) -> HttpResponse:
    daily_record = daily_record_of(request)
    today, is_chosen = daily_record.today, day is not None
    if day is None and daily_record.next_to_play != today:
        return redirect("daily_date", daily_record.next_to_play)
    day = day or today
    if not daily_record.can_open(day, picking.first_day(today)):
        if not today < day <= today + FURTHEST_AHEAD:
            raise Http404
        context = {
            "day": day,
            "daily_record": daily_record,
            "seconds": _seconds_until(daily_record, day),
        }
        return render(request, "table/not_yet.html", context, status=404)
    deal = picking.daily_for(day)
    table = offers.daily_table(player_of(request), deal, on_day=daily_record.is_current(day))
    needs = daily_record.at_stake
    return table_page(
        request,
        table,
        daily=deal,
        daily_record=daily_record,
        is_chosen=is_chosen,
        seconds_left=_seconds_until(daily_record, today + DAY),
        late=table.game.is_open and not daily_record.can_be_on_time(day),
        unfinished=today - DAY if day >= today and daily_record.in_grace(today - DAY) else None,
        owed=needs if needs not in daily_record.marks else None,
    )


def _seconds_until(daily_record: DailyRecord, day: date) -> int:
    return math.ceil((daily_record.days.start(day) - timezone.now()).total_seconds())
