import hashlib
from typing import Any

from django.db import migrations


def hash_keys(apps: Any, schema_editor: Any) -> None:
    """A key has 32 characters and its hash has 40, so none is hashed twice."""
    sessions = apps.get_model("sessions", "Session").objects
    for key in list(sessions.values_list("pk", flat=True)):
        if len(key) == 32:
            hashed = hashlib.sha256(key.encode()).hexdigest()[:40]
            sessions.filter(pk=key).update(session_key=hashed)


class Migration(migrations.Migration):
    dependencies = [("sessions", "0001_initial")]

    operations = [migrations.RunPython(hash_keys, migrations.RunPython.noop)]
