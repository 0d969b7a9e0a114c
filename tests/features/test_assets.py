"""The pages' stylesheets and scripts."""

import re

import pytest
from django.conf import settings

from games.features.offline.service_worker import FILES, WORKER


def test_every_stylesheet_and_script_that_a_template_names_is_built():
    templates = (settings.ASSETS_DIR / "templates").rglob("*.html")
    text = "".join(each.read_text(encoding="utf-8") for each in templates)
    named = {
        f"{name}.{'js' if tag == 'script' else 'css'}"
        for tag, names in re.findall(r"{% (script|stylesheets) (.+?) %}", text)
        for name in re.findall(r'"(.+?)"', names)
    }
    named |= {name.removeprefix("built/") for name in (WORKER, *FILES) if "built/" in name}
    assert named == {each.name for each in (settings.ASSETS_DIR / "static/built").iterdir()}


@pytest.mark.parametrize("page", ["login", "signup", "password/reset", "password/reset/done"])
def test_account_pages_are_in_the_sites_style(guest, page):
    assert 'class="masthead"' in guest.client.get(f"/accounts/{page}/").text
