from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from solitaire_site import private_files, secret_key
from solitaire_site.config import environment
from solitaire_site.database import setup


class Command(BaseCommand):
    help = "Save the secret key to a file, load it after a restore, or change to a new one."

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        save = actions.add_parser("save", help="write the key to a file that only you can read")
        save.add_argument("file", type=Path)
        load = actions.add_parser("load", help="use a saved key from now on")
        load.add_argument("file", type=Path)
        actions.add_parser("change", help="use the present key, though the database had another")

    def handle(self, *args: Any, **options: Any) -> None:
        # Saving comes before an upgrade, so it must leave the database as the old version needs it.
        if options["action"] != "save":
            setup.migrate()
        try:
            with setup.reachable():
                if options["action"] == "save":
                    self._save(options["file"])
                elif options["action"] == "load":
                    self._load(options["file"])
                else:
                    self._change()
        except OSError as fault:
            raise CommandError(f"Cannot use {options['file']}: {fault.strerror}.") from fault

    def _save(self, path: Path) -> None:
        if not secret_key.fits_unmigrated(settings.SECRET_KEY):
            raise CommandError(secret_key.WRONG_KEY)
        if not path.exists():
            with private_files.writing(path) as file:
                file.write(settings.SECRET_KEY.encode())
        elif _read(path) != settings.SECRET_KEY:
            raise CommandError(f"{path} already holds something else. Give a new name.")
        self.stdout.write(f"The key is in {path}. Keep it apart from the backups.")

    def _load(self, path: Path) -> None:
        key = _read(path)
        if not environment.is_strong(key) or not secret_key.fits(key):
            raise CommandError(f"{path} does not hold this database's key. Nothing was changed.")
        if environment.text("SECRET_KEY") not in ("", key):
            raise CommandError(f"SECRET_KEY is set to another key. Set it to the text in {path}.")
        with private_files.writing(settings.DATA_DIR / "secret_key") as file:
            file.write(key.encode())
        self.stdout.write("The key is loaded.")

    def _change(self) -> None:
        if secret_key.fits(settings.SECRET_KEY):
            self.stdout.write("Nothing was changed: the present key is already this database's.")
            return
        secret_key.change()
        self.stdout.write("The key is changed. Members must sign in again.")


def _read(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig").strip()
    except UnicodeError as fault:
        raise CommandError(f"{path} is not a saved key: it is not UTF-8 text.") from fault
