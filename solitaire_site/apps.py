from django.apps import AppConfig
from django.db.backends.signals import connection_created

from solitaire_site.write_lock import wait_evenly


class SiteConfig(AppConfig):
    name = "solitaire_site"

    def ready(self) -> None:
        connection_created.connect(wait_evenly)
