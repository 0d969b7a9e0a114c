import time
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.features.upkeep.schedule import Schedule

PAUSE_SECONDS = 3


class Command(BaseCommand):
    help = "Keep the dailies picked, judge lost Random deals, and prune idle guests."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--once", action="store_true", help="run each chore once, as from cron")

    def handle(self, *args: Any, **options: Any) -> None:
        schedule = Schedule()
        if options["once"]:
            if not schedule.run_due():
                raise CommandError("A chore failed. The log says why.")
            return
        with suppress(KeyboardInterrupt):
            while True:
                if schedule.run_due():
                    (settings.DATA_DIR / "scheduler.beat").touch()
                time.sleep(PAUSE_SECONDS)
