"""A stranger's first visit, against the real server."""

import re

import pytest
from django.conf import settings

from tests.browser.table import Table
from tools.harness.servers import environment, serving

pytestmark = pytest.mark.drill


def visit(browser, url, language):
    """The requests that open the table, with the bytes of each."""
    with browser.new_context(base_url=url, locale=language) as context:
        requests, errors = [], []
        context.on("request", lambda request: requests.append(request))
        context.on("console", lambda message: errors.append(message.text))
        context.on("weberror", lambda fault: errors.append(fault.error.stack))
        table = Table(context.new_page()).open()
        table.page.wait_for_load_state("networkidle")
        sizes = {request.url: request.sizes() for request in requests}
        table.play("draw")
        assert all(request.url.startswith(url) for request in requests)
        assert "unsafe" not in requests[0].response().headers["content-security-policy"]
    assert errors == []
    return {
        url: each["responseBodySize"] + each["responseHeadersSize"] for url, each in sizes.items()
    }


def test_a_first_visit_is_light_private_and_clean(browser, warm_solver, tmp_path):
    with serving(environment(tmp_path, WEB_WORKERS="1"), "--no-scheduler") as server:
        for language, _ in settings.LANGUAGES:
            sizes, is_english = visit(browser, server.url, language), language == "en"
            assert 40_000 < sum(sizes.values()) <= (75_000 if is_english else 85_000), language
            assert len(sizes) <= 12
            assert re.findall(r"/words/([\w-]+)", " ".join(sizes)) == [language][is_english:]
