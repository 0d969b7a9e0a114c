from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.features.upkeep import audit
from games.models import Game


class Command(BaseCommand):
    help = "Replay every log, and check the snapshots, tallies, streaks and daily counts."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--rebuild", action="store_true", help="mend what differs")

    def handle(self, *args: Any, **options: Any) -> None:
        mended = left = 0
        for fault in audit.faults(mend=options["rebuild"]):
            self.stdout.write(fault.text)
            if options["rebuild"] and fault.mendable:
                mended += 1
            else:
                left += 1
        games = Game.objects.count()
        self.stdout.write(f"Games checked: {games:,}. Faults: {mended + left}. Mended: {mended}.")
        if left:
            remedy = "Restore a backup." if options["rebuild"] else "Run again with --rebuild."
            raise CommandError(f"Faults remain. {remedy}")
