from typing import Any

from django.db import migrations
from django.db.models.functions import Lower


def leave_one_owner(apps: Any, editor: Any) -> None:
    """Take an address from the accounts that gave it, where another account has confirmed it."""
    addresses = apps.get_model("account", "EmailAddress").objects
    confirmed = addresses.filter(verified=True)
    users = apps.get_model("accounts", "User").objects.alias(given=Lower("email"))
    others = users.filter(given__in=confirmed.values("email")).exclude(
        pk__in=confirmed.values("user")
    )
    for user in list(others):
        addresses.update_or_create(user=user, email=user.email.lower(), defaults={"primary": False})
        users.filter(pk=user.pk).update(email="")


class Migration(migrations.Migration):
    dependencies = [
        ("account", "0001_initial"),
        ("accounts", "0007_first_grade"),
    ]
    operations = [migrations.RunPython(leave_one_owner, migrations.RunPython.noop)]
