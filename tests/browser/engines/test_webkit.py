"""The engine of Safari, as Debian's WebKitGTK, on a virtual screen."""

import json
import os
import shutil
import subprocess
from glob import glob
from urllib.parse import urlencode

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from tests.browser.offline.traveller import RECORDS
from tests.support.deals import CLEAR_PILES, EASY
from tools.harness.servers import environment, free_port, serving

DRIVER = shutil.which("WebKitWebDriver")
pytestmark = [
    pytest.mark.drill,
    pytest.mark.browser,
    pytest.mark.skipif(not DRIVER and not os.environ.get("CI"), reason="needs webkit2gtk-driver"),
]
# WebKit's driver has no log, so only a listener in the page hears of a script's error.
LISTEN = """window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));"""


class WebKit:
    def __init__(self, driver):
        self.driver = driver

    def open(self, url, ready=".felt.laid"):
        self.driver.get(url)
        self.driver.execute_script(LISTEN)
        self.find(ready)

    def value(self, expression):
        return json.loads(self.driver.execute_script(f"return JSON.stringify({expression})"))

    def until(self, expression, seconds=60):
        WebDriverWait(self.driver, seconds, 0.05).until(lambda _: self.value(f"!!({expression})"))

    def find(self, selector):
        """The element, once nothing on the page is moving."""
        self.until(f"document.querySelector({selector!r})")
        self.until("!document.getAnimations().some((each) => each instanceof CSSTransition)")
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, selector):
        ActionChains(self.driver, duration=0).click(self.find(selector)).perform()

    def drag(self, source, target):
        moves = ActionChains(self.driver, duration=50)
        moves.drag_and_drop(self.find(source), self.find(target)).perform()


@pytest.fixture
def screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


@pytest.fixture
def webkit(screen, tmp_path):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")[-1]  # noqa: PTH207
    options.add_argument("--automation")
    env = os.environ | {"DISPLAY": screen, "HOME": str(tmp_path)}
    with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(DRIVER, env=env)) as driver:
        yield WebKit(driver)


def test_a_deal_is_played_to_the_win(webkit, site):
    webkit.open(f"{site.url}/practice/?{urlencode({'draw': 1, 'deal': EASY})}")
    webkit.drag('[data-card="AC"]', '[data-pile="F3"]')
    webkit.find('[data-card="AC"][data-at="F3"]')
    for move in CLEAR_PILES.split()[1:]:
        webkit.click(f'[data-card="{move[:2]}"]')
        webkit.find(f'[data-card="{move[:2]}"][data-at^="F"]')
    webkit.click("#finish:not([hidden])")
    assert "You won" in webkit.find("#won[open]").text
    assert webkit.value("errors") == []


def test_the_site_opens_and_deals_with_the_server_stopped(webkit, warm_solver, tmp_path):
    env = environment(tmp_path / "data", WEB_WORKERS="1")
    with serving(env, "--no-scheduler", port=free_port()) as server:
        webkit.open(server.url)
        webkit.click('[data-pile="stock"]')
        webkit.until(f"Object.keys({RECORDS}).length == 20", 180)
        webkit.until("navigator.serviceWorker.controller")
        assert webkit.value("errors") == []
    webkit.open(server.url, "[data-kind=offline] .felt.laid")
    webkit.click('[data-pile="stock"]')
    webkit.find('[data-at="waste"][data-card]')
    assert webkit.value("document.querySelector('.card use').getBBox().width") > 0
    assert webkit.value("errors") == []
