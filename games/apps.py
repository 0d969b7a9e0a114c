from django.apps import AppConfig
from django.utils import formats, translation

from games import wording


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.features.players import receivers  # noqa: F401

        wording.use(translation, lambda value: formats.number_format(value, force_grouping=True))
