from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.features.upkeep import schedule


class Command(BaseCommand):
    help = "Keep the dailies picked, judge lost Random deals, and prune idle guests."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--once", action="store_true", help="run each chore once, as from cron")

    def handle(self, *args: Any, **options: Any) -> None:
        if not options["once"]:
            schedule.huey.create_consumer(max_delay=1).run()
        elif not all([schedule.run(work) for work in schedule.CHORES]):  # noqa: C419
            raise CommandError("A chore failed. The log says why.")
