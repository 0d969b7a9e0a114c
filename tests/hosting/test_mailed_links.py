"""The real server's own address, and not the client's word for it, goes into mail."""

import pytest

from benchmarks.player import Client
from benchmarks.servers import serving


class Elsewhere(Client):
    def headers(self):
        return super().headers() | {"Host": "localhost:4444"}


@pytest.mark.drill
def test_a_mailed_link_leads_to_the_address_that_is_served(new_site, tmp_path):
    with serving(new_site(EMAIL_URL=f"filemail:///{tmp_path}"), "--no-scheduler") as server:
        client = Elsewhere(server.url)
        client.send("/accounts/password/reset/")
        assert client.send("/accounts/password/reset/", {"email": "k@example.org"}).status == 302
    (mail,) = tmp_path.iterdir()
    assert f"{server.url}/accounts/signup/" in mail.read_text()
    assert "localhost:4444" not in mail.read_text()
