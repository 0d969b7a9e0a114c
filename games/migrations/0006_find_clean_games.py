"""Read from the stored logs which games had help."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef, Q

AIDS = ("undo", "restart", "hint", "advice", "verdict")


def find(apps: Any, _editor: Any) -> None:
    games, actions = (apps.get_model("games", name).objects for name in ("Game", "Action"))
    games.filter(Exists(actions.filter(game=OuterRef("pk"), word__in=AIDS))).update(unaided=False)
    for void in games.filter(status="void").iterator():
        if first := actions.filter(game=void, seq=1).first():
            same = games.filter(player=void.player_id, daily=void.daily_id).exclude(status="void")
            same.filter(Q(ended_at=None) | Q(ended_at__gte=first.at)).update(rehearsed=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0005_grades_and_clean_games")]
    operations = [migrations.RunPython(find, migrations.RunPython.noop)]
