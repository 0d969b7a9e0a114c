"""Every part of DATABASE_URL is honoured, or it is refused."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from solitaire_site.config.database_url import parse


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("postgres://u@%2Fvar%2Frun%2FPg/db", {"HOST": "/var/run/Pg", "USER": "u", "NAME": "db"}),
        ("postgres:///db?host=/var/run/pg", {"HOST": "/var/run/pg", "NAME": "db"}),
        ("postgresql://u:p%2F%40%C3%BC+@[::1]:6/db", {"PASSWORD": "p/@ü+", "HOST": "::1"}),
        ("postgres://u@one:1,two:2/my%20db", {"HOST": "one,two", "PORT": "1,2", "NAME": "my db"}),
    ],
)
def test_each_part_is_read(url, expected, tmp_path):
    assert parse(url, tmp_path).items() >= expected.items()


def test_options_reach_postgresql(tmp_path):
    options = parse("postgres://h/db?sslmode=require&connect_timeout=9", tmp_path)["OPTIONS"]
    assert (options["sslmode"], options["connect_timeout"]) == ("require", "9")


def test_an_sqlite_file_is_where_the_url_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for url in ("sqlite:///my%20cards.db", f"sqlite:///{tmp_path}/my cards.db"):
        assert parse(url, tmp_path / "data")["NAME"] == tmp_path / "my cards.db"


@pytest.mark.parametrize(
    "url",
    [
        "sqlite://cards.db",
        "sqlite://",
        "sqlite://:memory:",
        "sqlite:///:memory:",
        "sqlite://data/cards.db",
        "sqlite:///cards.db?mode=memory",
        "postgres://me:hu/hush@host/db",
        "postgres://me:12/hush@host/db",
        "postgres://me:a@hush@host/db",
        "postgres://me:100%hush@host/db",
        "postgres://me:hush@host/db?ssl_mode=require",
        "postgres://me:hush@host:port/db",
    ],
)
def test_what_would_be_misread_is_refused_without_its_password(url, tmp_path):
    with pytest.raises(ImproperlyConfigured, match="Write it like") as refusal:
        parse(url, tmp_path)
    assert "hush" not in str(refusal.value)
