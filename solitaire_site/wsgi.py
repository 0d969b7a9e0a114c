import os
from contextlib import closing, suppress

from django.core.wsgi import get_wsgi_application
from django.db import DatabaseError, connection

from games.solver.warmup import warm_in_background

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire_site.settings")
application = get_wsgi_application()

from solitaire_site import secret_key  # noqa: E402  (It needs Django set up.)

# If the database is away, the site starts, and /health/ checks the key when it is back.
with suppress(DatabaseError), closing(connection):
    secret_key.check()
warm_in_background()
