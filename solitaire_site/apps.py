from django.apps import AppConfig
from django.db.backends.signals import connection_created

from solitaire_site.database import write_lock


class SiteConfig(AppConfig):
    name = "solitaire_site"

    def ready(self) -> None:
        connection_created.connect(write_lock.use_for)
