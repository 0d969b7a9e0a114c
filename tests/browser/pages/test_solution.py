"""From a pasted deal to its solution."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import check
from tests.support import forms
from tests.support.deals import easy_deal

pytestmark = pytest.mark.drill


def test_a_pasted_deal_is_laid_out_named_and_solved(phone):
    page, found = phone.page, []
    page.goto("/practice/")
    page.get_by_label("The deal").fill(forms.pysol(easy_deal()))
    phone.button("Deal these cards").click()
    expect(page.locator("#toast")).to_contain_text(
        "We read this as a deal from PySolFC or fc-solve"
    )
    check(page, found)
    phone.button("Can it be won?").click()

    expect(page.get_by_role("heading", level=1)).to_have_text("This deal can be won")
    page.get_by_text("The moves, written out").click()
    expect(page.locator(".told li").last).to_contain_text("to its foundation")
    check(page, found)
    page.get_by_role("slider").press("End")
    expect(page.locator("[data-at^=F]")).to_have_count(52)

    page.get_by_role("link", name="Play this deal").click()
    expect(page.locator("#table")).to_have_attribute("data-clean", "0")
    assert found == []
