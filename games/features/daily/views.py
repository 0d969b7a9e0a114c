"""The calendar of dailies."""

from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.features.daily import picking
from games.features.daily.days import DAY
from games.features.daily.record import METALS
from games.features.daily.today import daily_record_of


@require_safe
def calendar(request: HttpRequest, month: date | None = None) -> HttpResponse:
    daily_record = daily_record_of(request)
    today = daily_record.today
    first_day = picking.first_day(today)
    month = month or today.replace(day=1)
    if not first_day.replace(day=1) <= month <= max([today, *daily_record.marks]):
        raise Http404
    following = (month + 31 * DAY).replace(day=1)
    trophy = daily_record.trophy(month)
    context = {
        "today": today,
        "daily_record": daily_record,
        "first": month,
        "month": daily_record.month(month, first_day),
        "trophy": trophy,
        "trophy_steps": [
            (crowns, metal, METALS[metal])
            for crowns, metal in trophy.within_reach(first_day).items()
        ],
        "previous": (month - DAY).replace(day=1) if month > first_day else None,
        "next": following if following <= max([today, *daily_record.marks]) else None,
    }
    return render(request, "daily/calendar.html", context)
