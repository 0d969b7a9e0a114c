"""A whole game in a second browser engine."""

import os
from urllib.parse import urlencode

import pytest

from games.models import Game
from tests.browser.engines import firefox
from tests.browser.offline.traveller import RECORDS
from tests.support.deals import CLEAR_PILES, EASY
from tools.harness.servers import environment, free_port, serving, wait_until


@pytest.mark.drill
@pytest.mark.skipif(not firefox.PROGRAM and not os.environ.get("CI"), reason="needs Firefox")
def test_a_deal_is_played_to_the_win_in_firefox(site, tmp_path):
    faces = [word[:2] for word in CLEAR_PILES.split()]
    with firefox.running(tmp_path) as browser:
        browser.open(f"{site.url}/practice/?{urlencode({'draw': 1, 'deal': EASY})}")
        browser.wait_for(".felt.laid")
        browser.drag('[data-card="AC"]', '[data-pile="F3"]')
        for button, result in (
            ("#undo", '[data-card="AC"][data-at="1"]'),
            ("#redo", '[data-card="AC"][data-at="F3"]'),
            ("#pause", "[data-paused]"),
        ):
            browser.drag(button)
            browser.wait_for(result)
        assert browser.value("document.querySelectorAll('[data-card]').length") == 0
        browser.press("p")
        for face in (faces[1], faces[3], faces[2]):
            browser.drag(f'[data-card="{face}"]')
        browser.wait_for('[data-card="AH"][data-at^="F"]')
        browser.drag('[data-pile="1"]', button=2)
        browser.wait_for(f'[data-card="{faces[-1]}"][data-at^="F"]')
        browser.drag("#finish:not([hidden])")
        browser.wait_for("#won[open]")
        assert "You won" in browser.value("document.querySelector('#won').textContent")
        assert browser.errors == []
    assert Game.objects.get().is_won


@pytest.mark.drill
@pytest.mark.skipif(not firefox.PROGRAM and not os.environ.get("CI"), reason="needs Firefox")
def test_firefox_opens_and_deals_with_the_server_stopped(warm_solver, tmp_path):
    env, port = environment(tmp_path / "data", WEB_WORKERS="1"), free_port()
    with firefox.running(tmp_path) as browser:
        with serving(env, "--no-scheduler", port=port) as server:
            browser.open(server.url)
            browser.wait_for(".felt.laid")
            browser.press("d")
            wait_until(lambda: len(browser.value(RECORDS)) == 20, 180)
            wait_until(lambda: browser.value("!!navigator.serviceWorker.controller"))
        browser.open(server.url)
        browser.wait_for("[data-kind=offline] .felt.laid")
        browser.press("d")
        browser.wait_for('[data-at="waste"][data-card]')
        assert browser.value("document.querySelector('.card use').getBBox().width") > 0
