import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from solitaire_site import secret_key
from solitaire_site.database import backups, setup


class Command(BaseCommand):
    help = "Load a backup into a database that has no players, and migrate it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a file from `backup`, or - for standard input")

    def handle(self, *args: Any, **options: Any) -> None:
        name = options["file"]
        try:
            source = nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb")  # noqa: SIM115
            with source as file, setup.reachable():
                rows = backups.restore(file)
        except backups.Refused as fault:
            raise CommandError(fault) from fault
        except OSError as fault:
            raise CommandError(f"Cannot read {name}: {fault.strerror}.") from fault
        setup.migrate()
        self.stdout.write(f"Restored {rows:,} rows.")
        with setup.reachable():
            if not secret_key.fits(settings.SECRET_KEY):
                self.stdout.write(f"The site cannot start yet. {secret_key.WRONG_KEY}")
