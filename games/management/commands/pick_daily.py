import json
from datetime import date, timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import timezone

from games.features.daily import picking

MOST_DAYS = 1_000


class Command(BaseCommand):
    help = "Store a solver-verified daily deal for each date that has none."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--date", help="the first date, as YYYY-MM-DD (default: today in UTC)")
        parser.add_argument("--days", type=int, default=picking.DAYS_AHEAD, help="how many dates")
        parser.add_argument("--json", action="store_true", help="print the deals and their lines")

    def handle(self, *args: Any, **options: Any) -> None:
        days = options["days"]
        if not 1 <= days <= MOST_DAYS:
            raise CommandError(f"--days must be from 1 to {MOST_DAYS:,}.")
        for day in picking.days_from(_first_date(options["date"]), days):
            daily = picking.daily_for(day)
            fields = {
                "date": day.isoformat(),
                "deal": daily.deal.cards,
                "line": daily.line,
                "difficulty": daily.difficulty.title(),
            }
            plain = f"{day} {fields['difficulty']}"
            self.stdout.write(json.dumps(fields) if options["json"] else plain)
        if options["date"] is None:
            picking.pick_past_week()


def _first_date(text: object) -> date:
    if text is None:
        return timezone.now().date()
    try:
        day = date.fromisoformat(str(text).strip())
    except ValueError:
        raise CommandError(f"--date is {text!r}. Write a real date as YYYY-MM-DD.") from None
    if not date(2000, 1, 1) <= day <= date.max - timedelta(MOST_DAYS):
        raise CommandError(f"--date is {text!r}. Give a year from 2000 to 9996.")
    return day
