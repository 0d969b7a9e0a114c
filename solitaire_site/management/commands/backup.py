import signal
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from solitaire_site import private_files
from solitaire_site.database import backups, setup


class Command(BaseCommand):
    help = "Write the whole database to a file, as of one moment. The site can keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a new file, or - for standard output")

    def handle(self, *args: Any, **options: Any) -> None:
        name = options["file"]
        if name == "-" and sys.stdout.isatty():
            raise CommandError(
                "A terminal would damage the backup. Send it to a file, and give "
                "`docker compose exec` the option -T, or leave -t out of `docker exec`."
            )
        try:
            with setup.reachable():
                if name == "-":
                    backups.write(sys.stdout.buffer)
                    sys.stdout.buffer.flush()
                else:
                    self.stdout.write(f"Wrote {_write_whole(Path(name)):,} rows to {name}.")
        except backups.Refused as fault:
            raise CommandError(fault) from fault
        except OSError as fault:
            raise CommandError(f"Cannot write {name}: {fault.strerror}.") from fault


def _write_whole(path: Path) -> int:
    """The file appears only once it is complete, and only its owner can read it."""
    if path.exists():
        raise CommandError(f"{path} already exists. Give a new name.")
    # A stopped backup removes its draft. The next backup removes that of a killed one.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped. No backup was written."))
    with private_files.writing(path) as file:
        return backups.write(file)
