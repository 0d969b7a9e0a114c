"""A bad setting stops start-up with its remedy, and good ones pass Django's own checks."""

import os
import secrets
import socket
import subprocess
from pathlib import Path

import pytest

from tools.harness.servers import MANAGE, free_port, run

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
        ({"DATABASE_URL": "sqlite://cards.db"}, "sqlite:///cards.db"),
        ({"HSTS_PRELOAD": "true"}, "need an https SITE_URL"),
        ({"HSTS_PRELOAD": "1", "HSTS_SUBDOMAINS": "0", **HTTPS}, "Unset HSTS_SUBDOMAINS"),
        ({"GUEST_DAYS": "9999999999"}, "Set it to 100000 or less"),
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
    ("key", "hsts", "silenced"),
    [("", "", 2), ("", "HSTS_SUBDOMAINS", 1), (secrets.token_hex(32), "HSTS_PRELOAD", 0)],
    ids=["generated key", "subdomains", "given key and preload"],
)
def test_the_production_set_up_passes_the_deployment_checks(new_site, key, hsts, silenced):
    env = new_site(SECRET_KEY=key, **HTTPS, **({hsts: "true"} if hsts else {}))
    result = run(env, "check", "--deploy", "--fail-level", "WARNING")
    assert f"no issues ({silenced} silenced)" in result.stdout, result.stderr
    if not key:
        assert (Path(env["DATA_DIR"]) / "secret_key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("is_there", [False, True], ids=["new", "from an earlier version"])
def test_only_the_owner_reads_the_database(new_site, is_there):
    env = new_site()
    folder = Path(env["DATA_DIR"])
    folder.chmod(0o755)
    if is_there:
        (folder / "db.sqlite3").touch(0o644)
    script = f"""
from django.db import connection
import glob, os
connection.cursor().execute("CREATE TABLE cards (name)")
print(*(oct(os.stat(name).st_mode)[-3:] for name in glob.glob("{folder}/db.sqlite3*")))
"""
    assert run(env, "shell", "-v0", "-c", script).stdout.split() == ["600"] * 3


@pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="Needs Linux")
def test_a_site_kept_to_one_core_has_one_worker(new_site):
    core = str(min(os.sched_getaffinity(0)))
    command = ["taskset", "-c", core, *MANAGE, "diffsettings"]
    assert b"WEB_WORKERS = 1 " in subprocess.check_output(command, env=new_site(WEB_WORKERS=""))
