"""End all but the latest of a player's real-pack matches that are in play."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef, Q


def end_earlier_matches(apps: Any, _editor: Any) -> None:
    in_play = apps.get_model("games", "PackMatch").objects.filter(came_out=None)
    started = OuterRef("started_at")
    is_later = Q(started_at__gt=started) | Q(started_at=started, pk__gt=OuterRef("pk"))
    in_play.filter(Exists(in_play.filter(is_later, player=OuterRef("player")))).update(
        came_out=False
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0015_openings_and_seen_cards")]
    operations = [
        migrations.RunPython(end_earlier_matches, migrations.RunPython.noop),
        migrations.AlterModelOptions("tally", {"verbose_name_plural": "tallies"}),
    ]
