"""Playing on the real page, through the hooks that docs/interfaces.md promises."""

import re
import time
from urllib.parse import urlencode

from playwright.sync_api import expect

from games.features.play.saving import end
from games.models import Action, Game, Status
from tests.support.deals import EASY
from tests.support.visitor import PASSWORD


class Table:
    def __init__(self, page):
        self.page = page

    def open(self, url="/"):
        self.page.goto(url)
        return self.still()

    def practise(self, deal=EASY, draw=1, **rules):
        return self.open("/practice/?" + urlencode({"draw": draw, "deal": deal, **rules}))

    def reload(self):
        self.page.reload()
        return self.still()

    def still(self):
        self.page.wait_for_selector(".felt.laid", state="attached")
        self.page.evaluate(
            "Promise.allSettled(document.getAnimations().map((each) => each.finished))"
        )
        return self

    def saved(self):
        self.page.wait_for_selector('main[data-saved="true"]')
        return self

    def until(self, expression, seconds=15):
        """Playwright's own waiting needs eval, which the page's security policy forbids."""
        self.wait_for(lambda: self.page.evaluate(f"Boolean({expression})"), seconds)

    def wait_for(self, is_done, seconds=30):
        """Unlike a sleep, this lets the test's routes and listeners run."""
        deadline = time.monotonic() + seconds
        while not is_done():
            assert time.monotonic() < deadline, f"Still waiting after {seconds} s"
            self.page.wait_for_timeout(25)

    def card(self, face):
        return self.page.locator(f'[data-card="{face}"]')

    def place(self, name):
        return self.page.locator(f'[data-pile="{name}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{name}")).first

    def grip(self, target):
        """A point on the strip of a card that always shows, or on a place."""
        element = self.card(target) if re.fullmatch(r"\w[CDHS]", target) else self.place(target)
        box = element.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.1

    def tap(self, target):
        self.page.mouse.click(*self.grip(target))

    def drag(self, face, place):
        mouse = self.page.mouse
        mouse.move(*self.grip(face))
        mouse.down()
        mouse.move(*self.grip("F1" if place == "F" else place), steps=2)
        mouse.up()

    def play(self, words):
        for word in words.split():
            if word == "draw":
                self.tap("stock")
            else:
                self.drag(*word.split("-"))
        return self.saved()

    def skip_to(self, words):
        """Post moves behind the page's back, then reload it."""
        main = self.page.locator("main")
        cookies = {each["name"]: each["value"] for each in self.page.context.cookies()}
        game = Game.objects.filter(key=self.key).first()
        reply = self.page.request.post(
            f"/games/{self.key}/moves/",
            headers={"X-CSRFToken": cookies["csrftoken"]},
            form={
                "seq": game.seq if game else 0,
                "ticket": main.get_attribute("data-ticket"),
                "moves": words,
            },
        )
        assert reply.ok
        return self.reload()

    def slow_down(self, latency_ms):
        session = self.page.context.new_cdp_session(self.page)
        session.send("Network.enable")
        speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
        conditions = {"offline": False, "latency": latency_ms, **speeds}
        session.send("Network.emulateNetworkConditions", conditions)

    def layout(self):
        """Each card's place, depth and face."""
        return self.page.locator(".card").evaluate_all(
            "cards => cards.map(({dataset}) => [dataset.at, dataset.depth, dataset.card ?? null])"
        )

    def expect_at(self, face, place):
        expect(self.card(face)).to_have_attribute("data-at", place)

    def expect_toast(self, words):
        """The page adds a mark after each suit, which keeps it from turning into an emoji."""
        expect(self.page.locator("#toast p")).to_have_text(re.sub("[♣♦♥♠]", "\\g<0>\ufe0e", words))

    def expect_win(self):
        expect(self.page.get_by_role("dialog")).to_contain_text("You won")

    def confirm(self, name):
        self.page.get_by_role("dialog").get_by_role("button", name=name).click()

    def throw_in(self):
        self.button("New deal").click()
        with self.page.expect_navigation():
            self.confirm("New deal")
        return self.still()

    def review(self, query=""):
        """End the game behind the page's back. An open page would move on to a new deal."""
        key = self.key
        self.page.goto("about:blank")
        end(Game.objects.get(key=key), Status.LEFT)
        self.page.request.get(url := f"/games/{key}/review/{query}")
        return self.open(url)

    def set_option(self, label, on=True):
        self.button("Options").click()
        if not self.page.get_by_label(label).is_visible():
            self.button("Looks").click()
        with self.page.expect_response("**/settings/"):
            self.page.get_by_label(label).set_checked(on)
        self.page.keyboard.press("Escape")

    def choose_game(self, difficulty=None, draw=None):
        self.button("Options").click()
        for name in filter(None, (difficulty, draw and f"Draw {draw}")):
            self.page.get_by_role("radio", name=name).check()
        with self.page.expect_navigation():
            self.confirm("Play with these choices")
        return self.still()

    def sign_up(self, name):
        self.page.get_by_label("Name").fill(name)
        self.page.get_by_label("Email").fill("player@example.org")
        self.page.get_by_label("Password").fill(PASSWORD)
        with self.page.expect_navigation():
            self.button("Sign up").click()

    @property
    def key(self):
        return self.page.locator("main").get_attribute("data-game").split("/")[2]

    @property
    def game(self):
        return Game.objects.get(key=self.key)

    @property
    def log(self):
        actions = Action.objects.filter(game__key=self.key).order_by("seq")
        return " ".join(actions.values_list("word", flat=True))
