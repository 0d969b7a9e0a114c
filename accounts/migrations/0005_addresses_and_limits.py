from typing import Any

from django.core.management import call_command
from django.db import migrations


def restore_addresses(apps: Any, editor: Any) -> None:
    """Changing an unconfirmed address used to leave an account with only the proposed one."""
    addresses = apps.get_model("account", "EmailAddress").objects
    for address in addresses.filter(user__email="", verified=False, primary=False):
        address.user.email = address.email
        address.user.save(update_fields=["email"])


def drop_cache(apps: Any, editor: Any) -> None:
    editor.execute("DROP TABLE IF EXISTS shared_cache")


def create_cache(apps: Any, editor: Any) -> None:
    call_command("createcachetable", "shared_cache", database=editor.connection.alias, verbosity=0)


class Migration(migrations.Migration):
    dependencies = [
        ("account", "0001_initial"),
        ("accounts", "0004_names_that_read_alike"),
    ]
    operations = [
        migrations.RunPython(drop_cache, create_cache),
        migrations.RunPython(restore_addresses, migrations.RunPython.noop),
    ]
