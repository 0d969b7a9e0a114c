"""These tests run the real commands and servers, each on a database of its own."""

import os
import shutil
from contextlib import ExitStack

import pytest

from solitaire_site.management.commands.serve import UNCOLLECTED
from tools.harness.crowd import UNLIMITED
from tools.harness.databases import KINDS, scratch_database
from tools.harness.servers import environment, run


@pytest.fixture(scope="session")
def sqlite_site(tmp_path_factory):
    """Makes the environment of an empty site on SQLite."""
    chosen = {"WEB_WORKERS": "1", "THINKERS": "1", **UNLIMITED}
    # Static files are compressed once for all the sites.
    pattern = tmp_path_factory.mktemp("pattern")
    ignored = (f"--ignore={each}" for each in UNCOLLECTED)
    assert (
        run(environment(pattern, **chosen), "collectstatic", "--no-input", *ignored).returncode == 0
    )

    def make(**more):
        folder = tmp_path_factory.mktemp("site")
        shutil.copytree(pattern / "static", folder / "static")
        return environment(folder, **chosen | more)

    return make


@pytest.fixture
def new_site(sqlite_site):
    """The same, on either kind of database."""
    with ExitStack() as databases:

        def make(kind="sqlite", **more):
            if kind == "postgresql":
                url = os.environ.get("DATABASE_URL", "")
                if not url.startswith("postgres"):
                    pytest.skip("Set DATABASE_URL to a PostgreSQL that lets it create databases.")
                more["DATABASE_URL"] = databases.enter_context(scratch_database(url))
            return sqlite_site(**more)

        yield make


@pytest.fixture(params=KINDS)
def kind(request):
    return request.param
