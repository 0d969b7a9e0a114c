from typing import Any

from django.db import migrations


def drop_sentences(apps: Any, _: Any) -> None:
    """They were kept only for a second tap on Sign in, a moment after the first."""
    apps.get_model("accounts", "FormerGuest").objects.update(news=[])


class Migration(migrations.Migration):
    dependencies = [("accounts", "0008_one_owner_for_an_address")]

    operations = [migrations.RunPython(drop_sentences, migrations.RunPython.noop)]
