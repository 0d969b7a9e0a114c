"""Keep with each open game's plan the positions whose hints are paid for."""

from typing import Any

from django.db import migrations, models

MOST_PAID = 2_000


def list_paid_hints(apps: Any, _editor: Any) -> None:
    plans, actions, games = (
        apps.get_model("games", name).objects for name in ("HintPlan", "Action", "Game")
    )
    helped = games.filter(models.Q(hints__gt=0) | models.Q(asked=True), status="open")
    for game in list(helped.values_list("pk", flat=True)):
        shown = actions.filter(game=game, word="hint").order_by("seq")
        paid = list(shown.values_list("detail", flat=True))
        plan, _ = plans.get_or_create(game_id=game)
        if plan.paid_at in paid:
            paid += plan.covers
        elif plan.covers:
            plan.unshown = [[plan.covers, 0]]
        plan.paid = list(dict.fromkeys(paid))[-MOST_PAID:]
        plan.save()


class Migration(migrations.Migration):
    dependencies = [("games", "0012_offline_games")]
    operations = [
        migrations.AddField("hintplan", "paid", models.JSONField(default=list)),
        migrations.AddField("hintplan", "unshown", models.JSONField(default=list)),
        migrations.RunPython(list_paid_hints, migrations.RunPython.noop),
    ]
