import os
import socket
import threading
import time
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser

from solitaire_site.database import setup
from solitaire_site.serving import server

# Served as they are, which spares each start the time to compress them.
UNCOLLECTED = ["admin", "account", "ext", "htmax*", "htmx-4*", "htmx-2.js"]
LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


class Command(BaseCommand):
    help = "Migrate, keep the dailies picked, and serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--no-scheduler", action="store_true", help="when `scheduler` runs somewhere else"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        host, port = options["host"], options["port"]
        address = _free_address(host, port)
        setup.prepare(
            lambda: call_command(
                "collectstatic", interactive=False, verbosity=0, ignore=UNCOLLECTED
            )
        )
        own = LOOPBACK_FOR.get(host, host)
        name = f"[{own}]" if ":" in own else own
        # The workers read their settings afresh, and must answer to the address that is printed.
        os.environ["ALLOWED_HOSTS"] = ",".join([*settings.ALLOWED_HOSTS, name])
        os.environ["SOLITAIRE_SERVE"] = "1"
        threading.Thread(target=self._announce, args=(own, name, port), daemon=True).start()
        server.run(address, port, with_scheduler=not options["no_scheduler"])

    def _announce(self, host: str, name: str, port: int) -> None:
        while not _listening(host, port):
            time.sleep(0.05)
        public = f", for {settings.SITE_URL.geturl()}" if settings.SITE_URL else ""
        self.stdout.write(f"Solitaire is at http://{name}:{port}/{public} (Ctrl-C stops it)")
        self.stdout.flush()


def _listening(host: str, port: int) -> bool:
    with suppress(OSError), socket.create_connection((host, port), timeout=1):
        return True
    return False


def _free_address(host: str, port: int) -> str:
    # granian shares its port, so a second server would silently take half of the requests.
    if not 0 < port < 2**16:
        raise CommandError("--port must be from 1 to 65535.")
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        socket.create_server(address, family=family).close()
    except (OSError, UnicodeError) as fault:
        raise CommandError(
            f"Cannot listen on {host}:{port}: {fault}. Choose another --host or --port."
        ) from fault
    return str(address[0])
