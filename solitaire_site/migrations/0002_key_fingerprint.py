from typing import Any

from django.db import migrations, models


def note_unknown_key(apps: Any, schema_editor: Any) -> None:
    """A database with players has a key already, which may not be this process's."""
    if apps.get_model("accounts", "Player").objects.exists():
        apps.get_model("solitaire_site", "KeyFingerprint").objects.create(pk=1, value="")


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial"), ("solitaire_site", "0001_hash_session_keys")]

    operations = [
        migrations.CreateModel(
            name="KeyFingerprint",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("value", models.CharField(blank=True, max_length=64)),
            ],
        ),
        migrations.RunPython(note_unknown_key, migrations.RunPython.noop),
    ]
