"""Read from the stored logs which games had help."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef, Q

AIDS = ("undo", "restart", "hint", "advice", "verdict")


def find(apps: Any, _editor: Any) -> None:
    games, actions = (apps.get_model("games", name).objects for name in ("Game", "Action"))
    games.filter(Exists(actions.filter(game=OuterRef("pk"), word__in=AIDS))).update(unaided=False)
    others = games.filter(player=OuterRef("player"), deal__cards=OuterRef("deal__cards"))
    others = others.exclude(pk=OuterRef("pk"))
    earlier = Q(pk__lt=OuterRef("pk")) | Q(created_at__lt=OuterRef("ended_at"))
    same_daily = Q(kind="practice") | Q(daily=OuterRef("daily"))
    for kind, alike in (("practice", others), ("daily", others.filter(same_daily))):
        again = Exists(alike.filter(earlier)) | Q(Exists(alike), ended_at=None)
        games.filter(again, kind=kind).update(rehearsed=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0005_grades_and_clean_games")]
    operations = [migrations.RunPython(find, migrations.RunPython.noop)]
