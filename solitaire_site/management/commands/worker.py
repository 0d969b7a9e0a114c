import os
import signal
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from solitaire_site.database import setup
from solitaire_site.serving.supervisor import Supervisor


class Command(BaseCommand):
    help = "Run the site's searches, and nothing else."

    def handle(self, *args: Any, **options: Any) -> None:
        setup.prepare()
        # THINKERS=0 is meant for the web servers, whose environment a worker may share.
        count = settings.THINKERS or settings.USUAL_THINKERS
        os.environ["THINKERS"] = str(count)
        supervisor = Supervisor()
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: supervisor.stopping.set())
        supervisor.keep_thinkers(count)
        while not supervisor.stopping.wait(1):
            pass
