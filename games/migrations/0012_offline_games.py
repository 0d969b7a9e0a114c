from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_fill_clean_boards"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="game",
            name="game_values_known",
        ),
        migrations.AlterField(
            model_name="game",
            name="kind",
            field=models.CharField(
                choices=[
                    ("winnable", "Winnable"),
                    ("random", "Random"),
                    ("daily", "Daily"),
                    ("practice", "Practice"),
                    ("offline", "Offline"),
                ],
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="tally",
            name="kind",
            field=models.CharField(
                choices=[
                    ("winnable", "Winnable"),
                    ("random", "Random"),
                    ("daily", "Daily"),
                    ("practice", "Practice"),
                    ("offline", "Offline"),
                ],
                max_length=8,
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("draw__in", (1, 3)),
                    ("kind__in", ["winnable", "random", "daily", "practice", "offline"]),
                    ("status__in", ["open", "won", "left", "void"]),
                ),
                name="game_values_known",
            ),
        ),
    ]
