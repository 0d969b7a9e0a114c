"""A player who takes the site offline."""

from playwright.sync_api import expect

from games.models import Game
from tests.browser.table import Table
from tests.support.deals import CLEAR_PILES
from tests.support.visitor import PASSWORD

RECORDS = """Object.fromEntries(Object.entries(localStorage)
    .filter(([name]) => /^offline:.*-/.test(name))
    .map(([name, text]) => [name, JSON.parse(text)]))"""


class Traveller(Table):
    def stock_up(self):
        self.open().play("draw")
        return self.stocked()

    def stocked(self):
        new = f"Object.values({RECORDS}).filter((each) => each.status == 'new')"
        self.until(f"{new}.length >= 20", seconds=180)  # A real thinker gives way to other tests.
        self.until("navigator.serviceWorker.controller")
        return self

    def network(self, up):
        self.page.context.set_offline(not up)
        return self

    def go_offline(self):
        return self.network(False).open()

    def win(self):
        self.play(CLEAR_PILES).button("Finish").click()
        self.expect_win()
        return self

    def sign_in(self, name):
        self.page.goto("/accounts/login/")
        self.page.locator("[name=login]").fill(name)
        self.page.get_by_label("Password").fill(PASSWORD)
        with self.page.expect_navigation():
            self.button("Sign in").click()
        return self

    def expect_tally(self, text):
        self.page.goto("/me/")
        expect(self.page.locator("#offline b")).to_have_text([text] if text else [])

    def another_tab(self):
        return Traveller(self.page.context.new_page())

    @property
    def notice(self):
        return self.page.locator("#toast")

    @property
    def records(self):
        return self.page.evaluate(RECORDS)

    @property
    def record(self):
        return next(each for name, each in self.records.items() if name.endswith(self.key))


def offline_logs():
    games = Game.objects.filter(kind="offline").order_by("pk")
    return [
        " ".join(game.action_set.order_by("seq").values_list("word", flat=True)) for game in games
    ]
