import os
from threading import current_thread

import pytest
from django.core.servers.basehttp import WSGIRequestHandler
from django.core.signals import request_finished, request_started
from playwright.sync_api import expect, sync_playwright

from games import coach
from tests.browser.offline.traveller import Traveller
from tests.browser.table import Table
from tests.support.offline import deal_easy_ones
from tools.harness import chromium
from tools.harness.servers import wait_until

expect.set_options(timeout=15_000)
# Or each reply of the live server waits 40 ms between its headers and its body.
WSGIRequestHandler.disable_nagle_algorithm = True


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        if not chromium.find(started):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(chromium.HOW_TO_GET)
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with chromium.launch(playwright) as launched:
        yield launched


@pytest.fixture
def site(live_server, transactional_db):
    """The live server. No request of one test runs on into the next, or meets an empty database."""
    serving = set()

    def started(**_):
        serving.add(current_thread())

    def finished(**_):
        serving.discard(current_thread())

    request_started.connect(started)
    request_finished.connect(finished)
    yield live_server
    wait_until(lambda: not any(each.is_alive() for each in serving - {current_thread()}))
    request_started.disconnect(started)
    request_finished.disconnect(finished)


@pytest.fixture
def new_page(browser, site):
    """Opens a page in a browser of its own. A script error or CSP refusal fails the test."""
    coach.warm()  # Or a page that needs it would time out while it compiles.
    contexts, errors = [], []

    def note(message):
        # Failed requests are logged too, and some tests cause them on purpose.
        failed_request = message.text.startswith(("Failed to load", "htmx:", "Response Status"))
        if message.type == "error" and not failed_request:
            errors.append(message.text)

    def open_page(size=(1366, 768), browser=browser, **options):
        viewport = {"width": size[0], "height": size[1]}
        options = {"base_url": site.url, "reduced_motion": "reduce"} | options
        # A worker would fetch offline deals in every test, and hide requests from page.route().
        options.setdefault("service_workers", "block")
        context = browser.new_context(viewport=viewport, **{"timezone_id": "UTC"} | options)
        context.on("console", note)
        context.on("weberror", lambda fault: errors.append(fault.error.stack))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        # A closing page pauses its game, which would race with the emptying of the database.
        context.set_offline(True)
        context.close()
    assert errors == []


@pytest.fixture
def table(new_page):
    return Table(new_page())


@pytest.fixture
def phone(new_page):
    return Table(new_page((390, 844), has_touch=True, is_mobile=True))


@pytest.fixture
def traveller(new_page, monkeypatch):
    deal_easy_ones(monkeypatch)
    return Traveller(new_page(service_workers="allow"))
