"""Blocked cookies, and a proxy with a sign-in of its own."""

import pytest
from django.core.handlers.base import BaseHandler
from django.http import HttpResponse, HttpResponseRedirect
from playwright.sync_api import expect

pytestmark = pytest.mark.drill

ANSWERS = {
    "401": lambda: HttpResponse("Sign in", status=401),
    "403": lambda: HttpResponse("Sign in", status=403),
    "a sign-in page": lambda: HttpResponse("<h1>Sign in</h1>"),
    "a redirect": lambda: HttpResponseRedirect("/proxy/sign-in/"),
}


@pytest.fixture
def proxy(table, site, monkeypatch):
    """Lets in only requests that have its cookie. Gives a function that signs the browser in."""
    get_response = BaseHandler.get_response

    def sign_in(answer="401"):
        def guarded(handler, request):
            if "proxy" in request.COOKIES:
                return get_response(handler, request)
            return ANSWERS["a sign-in page" if "/proxy/" in request.path else answer]()

        monkeypatch.setattr(BaseHandler, "get_response", guarded)
        table.page.context.add_cookies([{"name": "proxy", "value": "in", "url": site.url}])

    return sign_in


@pytest.mark.parametrize("answer", ANSWERS)
def test_a_proxys_lapsed_sign_in_is_named_and_loses_no_move(table, proxy, answer):
    proxy(answer)
    page = table.practise().play("draw").page
    page.context.clear_cookies(name="proxy")
    table.tap("AC")
    expect(page.locator("#toast")).to_contain_text("Your network needs you to sign in")
    with page.expect_navigation():
        table.button("Reload").click()
    proxy(answer)
    assert table.practise().saved().log == "draw AC-F1"


def test_a_hint_and_a_setting_name_the_proxy_too(table, proxy):
    proxy()
    page = table.practise().page
    page.context.clear_cookies(name="proxy")
    table.button("Hint").click()
    expect(page.locator("#toast")).to_contain_text("Your network needs you to sign in")
    table.button("Options").click()
    page.get_by_role("group", name="Table").get_by_label("Red").check()
    expect(page.locator("#settings")).to_contain_text("Your network needs you to sign in")


def test_the_manifest_is_read_from_behind_a_proxy(table, proxy):
    proxy()
    session = table.page.context.new_cdp_session(table.open().page)
    assert '"standalone"' in session.send("Page.getAppManifest").get("data", "")


def test_blocked_cookies_are_named_before_a_move_is_made(table, monkeypatch):
    get_response = BaseHandler.get_response

    def without_cookies(handler, request):
        response = get_response(handler, request)
        response.cookies.clear()
        return response

    monkeypatch.setattr(BaseHandler, "get_response", without_cookies)
    page = table.practise().page
    expect(page.locator("#toast")).to_contain_text("This browser blocks cookies. Allow them")
    with page.expect_response("**/offline/standing/"):
        table.tap("AC")
    expect(page.locator("#unsaved")).to_be_visible()
    expect(page.locator("#toast")).to_contain_text("This browser blocks cookies")
