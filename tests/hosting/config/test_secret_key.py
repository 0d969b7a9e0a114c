"""A site never starts with a key that is not its database's, unless the change is meant."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from solitaire_site import secret_key
from solitaire_site.config import environment
from tests.hosting import stored, stored_later
from tools.harness.servers import ROOT, free_port, run

ONE, OTHER = "0123456789" * 5, "abcdefghij" * 5


def starts(env):
    """Whether the application loads, as under any WSGI server."""
    load = [sys.executable, "-c", "import os, solitaire_site.wsgi; os._exit(0)"]
    result = subprocess.run(load, env=env, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0 or "secret_key change" in result.stderr
    return result.returncode == 0


@pytest.mark.drill
def test_a_second_server_with_another_key_does_not_start(new_site, kind, warm_solver):
    first = new_site(kind, SECRET_KEY=ONE)
    second = first | {"SECRET_KEY": ""}
    assert run(first, "migrate").returncode == 0
    assert starts(first)
    refused = run(second, "serve", "--port", str(free_port()))
    assert (refused.returncode, "Traceback" in refused.stderr) == (1, False)
    assert "Set SECRET_KEY to that key" in refused.stderr

    assert "The key is changed" in run(second, "secret_key", "change").stdout
    assert (starts(second), starts(first)) == (True, False)


@pytest.mark.drill
@pytest.mark.parametrize(("key", "fits"), [(stored_later.SECRET_KEY, True), (ONE, False)])
def test_an_older_databases_key_is_known_by_its_sessions(new_site, key, fits, warm_solver):
    stored.unpack(stored_later.DATABASE, env := new_site(SECRET_KEY=key))
    assert run(env, "migrate").returncode == 0
    assert starts(env) == fits


def test_an_older_database_of_guests_takes_no_newly_generated_key(db, tmp_path, monkeypatch):
    monkeypatch.delenv("SECRET_KEY", raising=False)
    secret_key.KeyFingerprint.objects.create(pk=1, value="")
    assert (secret_key.fits(ONE), secret_key.fits(environment.secret_key(tmp_path))) == (
        True,
        False,
    )


def test_a_running_server_is_unhealthy_once_the_key_is_changed(db, client, settings):
    secret_key.check()
    assert client.get("/health/").status_code == 200
    settings.SECRET_KEY = OTHER
    reply = client.get("/health/")
    assert (reply.status_code, "secret key" in reply.text) == (503, True)


@pytest.mark.drill
def test_only_the_right_key_is_loaded(new_site, tmp_path):
    stored.unpack(stored_later.DATABASE, env := new_site())
    own, file = Path(env["DATA_DIR"], "secret_key"), tmp_path / "saved.key"
    assert "secret_key load" in run(env, "secret_key", "save", str(file)).stderr
    generated = own.read_text()
    file.write_text(OTHER)
    assert "Nothing was changed" in run(env, "secret_key", "load", str(file)).stderr
    assert own.read_text() == generated

    file.write_text(f"\ufeff{stored_later.SECRET_KEY}\r\n")
    overruled = run(env | {"SECRET_KEY": ONE}, "secret_key", "load", str(file))
    assert "SECRET_KEY is set to another key" in overruled.stderr
    assert run(env, "secret_key", "load", str(file)).returncode == 0
    assert own.read_text() == stored_later.SECRET_KEY


def test_a_key_is_generated_on_a_disk_with_no_hard_links(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.delenv("SECRET_KEY", raising=False)
    monkeypatch.setattr(os, "link", refuse)
    assert environment.secret_key(tmp_path) == environment.secret_key(tmp_path)
