import gc
from datetime import date, timedelta

import pytest
from django.utils import translation
from hypothesis import HealthCheck, settings
from oidc_provider_mock import run_server_in_thread

from games.judge import decisions
from games.models import DailyDeal
from games.solver import warmup
from solitaire_site.config import oidc
from tests.support import pseudo
from tests.support.deals import easy_deal
from tests.support.visitor import Visitor, store_daily

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--garbled", type=int, default=200, help="how many bad forms to send")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The engine's tests go first, to keep one worker busy while another compiles the kernels."""
    items.sort(
        key=lambda item: item.path.parent.name != "engine" or "warm_solver" in item.fixturenames
    )


def pytest_collection_finish():
    """The garbage collector is spared all that has been imported, which lasts the whole run."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def _hasty_judge():
    """Fewer layouts, for speed. The benchmark of reviews judges at full size."""
    decisions.SAMPLES, decisions.MISTAKE_SAMPLES = 24, 96


@pytest.fixture(scope="session")
def warm_solver():
    warmup.warm()


@pytest.fixture
def guest(db, warm_solver):
    return Visitor()


@pytest.fixture
def member(db, warm_solver):
    return Visitor().sign_up("Robin")


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory):
    pseudo.compile_into(folder := tmp_path_factory.mktemp("locale"))
    return folder


@pytest.fixture
def pseudo_language(settings, pseudo_folder):
    """The site also speaks the made-up language, to a browser that asks for it."""
    settings.LOCALE_PATHS = [pseudo_folder, *settings.LOCALE_PATHS]
    settings.LANGUAGES = [*settings.LANGUAGES, (pseudo.CODE, "Pseudo")]
    return pseudo.CODE


@pytest.fixture(autouse=True)
def _in_english():
    """A request leaves its language active in the thread that made it."""
    translation.deactivate()


@pytest.fixture
def clock(time_machine):
    """It stands still, a quarter of the way into a minute."""
    time_machine.move_to("2026-05-01 10:00:15Z", tick=False)
    return time_machine


@pytest.fixture
def easy_deals(monkeypatch):
    """Every shuffle gives the deal that EASY_WIN wins."""
    monkeypatch.setattr("games.features.play.offers._shuffle", lambda *_: easy_deal())


@pytest.fixture
def at(db, time_machine):
    """Go to a moment, with an easy daily stored for the dates around it."""

    def go(moment):
        time_machine.move_to(moment, tick=False)
        for offset in range(-3, 3):
            day = date.fromisoformat(moment[:10]) + timedelta(offset)
            if not DailyDeal.objects.filter(date=day).exists():
                store_daily(day)

    return go


@pytest.fixture
def provider(settings, monkeypatch):
    """The address of a real OpenID Connect server on loopback, which the site calls Acme."""
    monkeypatch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
    with run_server_in_thread() as server:
        issuer = f"http://127.0.0.1:{server.server_port}"
        given = {"ISSUER": issuer, "CLIENT_ID": "cards", "CLIENT_SECRET": "secret", "NAME": "Acme"}
        with monkeypatch.context() as patch:
            for name, value in given.items():
                patch.setenv(f"OIDC_{name}", value)
            settings.SOCIALACCOUNT_PROVIDERS = oidc.providers()
        yield issuer
