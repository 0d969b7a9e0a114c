"""A stranger's first visit, against the real server."""

import pytest

from tests.browser.table import Table
from tools.harness.servers import environment, serving

pytestmark = pytest.mark.drill


def test_a_first_visit_is_light_private_and_clean(browser, warm_solver, tmp_path):
    with serving(environment(tmp_path, WEB_WORKERS="1"), "--no-scheduler") as server:
        context = browser.new_context(base_url=server.url)
        requests, errors = [], []
        context.on("request", lambda request: requests.append(request))
        context.on("console", lambda message: errors.append(message.text))
        context.on("weberror", lambda fault: errors.append(fault.error.stack))
        table = Table(context.new_page()).open()
        table.page.wait_for_load_state("networkidle")
        sizes = [request.sizes() for request in requests]
        moved = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
        table.play("draw")
        headers = requests[0].response().headers
        context.close()
    assert 40_000 < moved <= 75_000
    assert len(sizes) <= 12
    assert all(request.url.startswith(server.url) for request in requests)
    assert errors == []
    assert "unsafe" not in headers["content-security-policy"]
