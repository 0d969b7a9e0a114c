"""A bad setting stops start-up with its remedy, and good ones pass Django's own checks."""

import secrets
import socket
from pathlib import Path

import pytest

from benchmarks.servers import free_port, run

HTTPS = {"SITE_URL": "https://cards.example.org"}


def refusal(env, port=None):
    result = run(env, "serve", "--port", str(free_port() if port is None else port))
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stderr


@pytest.mark.parametrize(
    ("bad", "remedy"),
    [
        ({"DEBUG": "maybe"}, "DEBUG is 'maybe'. Set it to true or false"),
        ({"DEBUG": "true", **HTTPS}, "Unset it on an https site"),
        ({"SECRET_KEY": "changeme"}, "secrets.token_urlsafe"),
        ({"WEB_WORKERS": "0"}, "WEB_WORKERS is '0'. Set a whole number, 1 or more"),
        ({"GUEST_DAYS": "1.5"}, "GUEST_DAYS is '1.5'. Set a whole number"),
        ({"TRUSTED_PROXIES": "0", **HTTPS}, "TRUSTED_PROXIES is '0'. Set a whole number, 1 or"),
        ({"SITE_URL": "cards.example.org"}, "like https://cards.example.org"),
        ({"SITE_URL": "https://example.org/cards"}, "like https://cards.example.org"),
        ({"ALLOWED_HOSTS": "http://cards.lan"}, "List bare names"),
        ({"DATABASE_URL": "mysql://me:hush@127.0.0.1/cards"}, "Write it like postgres://"),
        ({"DATABASE_URL": "postgres://me:hush@127.0.0.1"}, "Write it like postgres://"),
        ({"EMAIL_URL": "mail.example.org"}, "Write it like smtp+tls://"),
        ({"CONTACT_EMAIL": "the office"}, "Write it like cards@example.org"),
        ({"EMAIL_FROM": "Solitaire"}, "Write it like Solitaire <cards@example.org>"),
    ],
)
def test_a_bad_setting_names_its_remedy(new_site, bad, remedy):
    said = refusal(new_site(**bad))
    assert remedy in said
    assert "hush" not in said


def test_a_data_folder_that_is_a_file(new_site):
    assert "Set DATA_DIR to a writable folder" in refusal(new_site() | {"DATA_DIR": __file__})


def test_a_database_that_does_not_answer(new_site):
    said = refusal(new_site(DATABASE_URL=f"postgres://me:hush@127.0.0.1:{free_port()}/cards"))
    assert "refused" in said
    assert "Check that it runs and that DATABASE_URL is right" in said
    assert "hush" not in said


def test_a_damaged_sqlite_file_is_left_alone(new_site):
    env = new_site()
    file = Path(env["DATA_DIR"]) / "db.sqlite3"
    file.write_text("not a database " * 100)
    assert f"Check that {file} is sound" in refusal(env)
    assert file.read_text() == "not a database " * 100


def test_a_command_before_the_first_start(new_site):
    result = run(new_site(), "check_games")
    assert result.returncode == 1
    assert result.stderr.endswith("that `serve` or `migrate` has set it up.\n")


def test_a_busy_port(new_site):
    # As another granian would hold it.
    shared = hasattr(socket, "SO_REUSEPORT")
    with socket.create_server(("127.0.0.1", 0), reuse_port=shared) as other:
        assert "Choose another --host or --port" in refusal(new_site(), other.getsockname()[1])


@pytest.mark.parametrize(
    ("key", "preload", "silenced"),
    [("", "", 1), (secrets.token_hex(32), "true", 0)],
    ids=["generated key", "given key and preload"],
)
def test_the_production_set_up_passes_the_deployment_checks(new_site, key, preload, silenced):
    env = new_site(SECRET_KEY=key, HSTS_PRELOAD=preload, **HTTPS)
    result = run(env, "check", "--deploy", "--fail-level", "WARNING")
    assert f"no issues ({silenced} silenced)" in result.stdout, result.stderr
    if not key:
        assert (Path(env["DATA_DIR"]) / "secret_key").stat().st_mode & 0o077 == 0
