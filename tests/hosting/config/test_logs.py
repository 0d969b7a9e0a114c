import logging

import pytest

from solitaire_site.config.logs import QUIET_SECONDS, WorthReading
from tools.harness.player import Client
from tools.harness.servers import serving, wait_until


def record(name, at=0, **more):
    return logging.makeLogRecord({"name": name, "created": at, **more})


def test_every_crash_is_logged_and_no_routine_refusal():
    keep = WorthReading().filter
    statuses = (400, 404, 409, 422, 429, 500, 500, 503)
    kept = [each for each in statuses if keep(record("django.request", status_code=each))]
    assert kept == [500, 500]


def test_an_outage_is_logged_once_in_a_while():
    keep = WorthReading().filter
    times = range(3 * QUIET_SECONDS)
    kept = [at for at in times if keep(record("solitaire_site.refusals", at))]
    assert kept == [0, QUIET_SECONDS, 2 * QUIET_SECONDS]
    assert all(keep(record("games.features.upkeep.schedule", at)) for at in times)


@pytest.mark.drill
def test_no_log_holds_the_key_of_a_reset_link(new_site, tmp_path):
    env, log = new_site(ACCESS_LOG="true"), tmp_path / "log"
    with log.open("wb") as file, serving(env, "--no-scheduler", log=file, output=file) as server:
        Client(server.url).send("/accounts/password/reset/key/1-d0abc-secret/")
        wait_until(lambda: "/accounts/password/reset/key/" in log.read_text())
    assert "secret" not in log.read_text()
