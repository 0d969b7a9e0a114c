"""The production set-up, as a proxy that ends TLS speaks to it."""

import re
from contextlib import closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from tools.harness.databases import query
from tools.harness.servers import serving

SITE = "https://cards.example.org"
PROXIED = {
    "Host": "cards.example.org",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-For": "203.0.113.9",
}


@pytest.fixture(scope="module")
def site(sqlite_site, tmp_path_factory):
    env, log = sqlite_site(SITE_URL=SITE), tmp_path_factory.mktemp("log") / "log"
    with log.open("wb") as file, serving(env, "--no-scheduler", log=file) as server:
        yield SimpleNamespace(port=server.port, env=env, log=log)


def ask(site, path, headers=PROXIED, body=None):
    with closing(HTTPConnection("127.0.0.1", site.port)) as connection:
        connection.request("POST" if body else "GET", path, body, headers)
        reply = connection.getresponse()
        reply.text = reply.read().decode(errors="replace")
    return reply


def first_move(site, seq=0, **headers):
    page = ask(site, "/")
    cookies = dict(
        re.match(r"\s*([\w-]+)=([^;]*)", c).groups() for c in page.msg.get_all("Set-Cookie")
    )
    game, ticket = (re.search(f'data-{name}="(.*?)"', page.text)[1] for name in ("game", "ticket"))
    sent = PROXIED | {
        "Origin": SITE,
        "Cookie": "; ".join(map("=".join, cookies.items())),
        "X-CSRFToken": cookies["csrftoken"],
        "Content-Type": "application/x-www-form-urlencoded",
    }
    return ask(site, f"{game}moves/", sent | headers, f"seq={seq}&ticket={ticket}&moves=draw")


def test_plain_http_is_sent_to_https_except_for_the_health_check(site):
    reply = ask(site, "/board/", PROXIED | {"X-Forwarded-Proto": "http"})
    assert (reply.status, reply.getheader("Location")) == (301, f"{SITE}/board/")
    assert ask(site, "/health/", {}).text == '{"status": "ok"}'


def test_pages_carry_safe_headers_and_cookies(site):
    reply = ask(site, "/")
    assert reply.status == 200
    assert reply.getheader("Strict-Transport-Security") == "max-age=31536000"
    policy = reply.getheader("Content-Security-Policy")
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    cookies = reply.msg.get_all("Set-Cookie")
    assert len(cookies) >= 2
    assert all("Secure" in cookie and "SameSite=Lax" in cookie for cookie in cookies)


def test_static_files_are_compressed_and_kept_for_good(site):
    script = re.search(r'src="(/static/built/table.*?)"', ask(site, "/").text)[1]
    reply = ask(site, script, PROXIED | {"Accept-Encoding": "br, gzip"})
    assert reply.getheader("Content-Encoding") == "br"
    assert "immutable" in reply.getheader("Cache-Control")
    assert ask(site, "/static/admin/css/base.css").status == 200


def test_a_move_is_taken_only_from_the_site_itself(site):
    assert first_move(site).status == 200
    assert first_move(site, Origin="https://elsewhere.example.org").status == 403


def test_limits_count_the_address_that_the_proxy_saw(site):
    assert first_move(site, **{"X-Forwarded-For": "198.51.100.1, 203.0.113.77"}).status == 200
    keys = str(query(site.env, 'SELECT "key" FROM accounts_ratewindow'))
    assert "203.0.113.77" in keys
    assert "198.51.100.1" not in keys


def test_a_damaged_session_cookie_makes_a_guest(site):
    for key in ("a" * 32, r'"abcdefgh\000"'):
        assert (
            "as a guest" in ask(site, "/me/", PROXIED | {"Cookie": f"solitaire_session={key}"}).text
        )


def test_routine_refusals_are_not_logged_and_a_wrong_host_only_briefly(site):
    before = len(site.log.read_text())
    assert ask(site, "/nothing/").status == 404
    assert first_move(site, seq=7).status == 409
    assert site.log.read_text()[before:] == ""
    assert ask(site, "/", PROXIED | {"Host": "other.example.org"}).status == 400
    (line,) = site.log.read_text()[before:].splitlines()
    assert "add 'other.example.org' to ALLOWED_HOSTS" in line
