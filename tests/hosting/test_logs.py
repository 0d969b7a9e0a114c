import logging

from solitaire_site.logs import QUIET_SECONDS, WorthReading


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
    assert all(keep(record("games.services.chores", at)) for at in times)
