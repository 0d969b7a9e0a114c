"""Answering the coach's questions about a table of real cards."""

from playwright.sync_api import expect

from games.engine import code, play_all, read_moves
from games.engine.cards import SUITS, suit
from games.wording import card_name

ADDRESS = "/real-pack/coach/"
NOW = "JSON.parse(localStorage['real:states']).at(-1)"


class RealPlayer:
    """Has the real cards in `position`, and counts its taps."""

    def __init__(self, table, position, by_keys=False):
        self.page, self.position, self.by_keys, self.taps = table.page, position, by_keys, 0

    @property
    def state(self):
        return self.page.evaluate(NOW)

    def press(self, name, typed=None):
        self.taps += 1
        button = self.page.locator("#verdict").get_by_role("button", name=name, exact=True)
        if not self.by_keys:
            button.tap()
        elif typed:
            self.page.keyboard.press(typed)
        else:
            self._tab_to(button)

    def _tab_to(self, button):
        expect(button).to_be_visible()
        for _ in range(60):
            if button.evaluate("element => element === document.activeElement"):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError("Tab never reached it.")

    def name_card(self, card, letter=None):
        rank, name = code(card)[0], card_name(card)
        if letter:
            self.press(name, code(card)[1].lower())
        else:
            self.press(name.split()[0] if rank in "AJQK" else rank.replace("T", "10"), rank.lower())

    def answer(self):
        """Answer the open question truly."""
        state, real = self.state, self.position
        question = state["questions"][0]
        pile = int(question.get("pile", 1)) - 1
        match question["ask"]:
            case "down" if real.places[pile]:
                self.press(str(real.down[pile]), str(real.down[pile]))
            case "down":
                self.press("The pile is empty", "e")
            case "card":
                names = [*map(str, range(1, 8)), "F1", "F2", "F3", "F4", "waste"]
                places = [state["table"]["places"][name] for name in names]
                at = next(at for at, ids in enumerate(places) if question["id"] in ids)
                self.name_card(
                    real.places[at][places[at].index(question["id"])], question.get("letter")
                )
            case "run":
                rest = real.places[pile][len(state["table"]["places"][question["pile"]]) :]
                self.name_card(rest[0], "next") if rest else self.press("No card", "n")
            case "foundation":
                tops = [
                    c[-1] for c in real.foundations if c and SUITS[suit(c[-1])] == question["suit"]
                ]
                self.press(card_name(tops[0]), code(tops[0])[0].lower()) if tops else self.press(
                    "None", "n"
                )
            case "stock":
                self.press(
                    str(len(real.stock)) if real.waste else "All of them. The waste is empty"
                )

    def answer_all(self):
        while self.state["questions"]:
            self.answer()

    def follow(self):
        """Follow the advice to its end, and say what that is."""
        while True:
            self.answer_all()
            expect(self.page.locator("main")).not_to_have_attribute("data-stage", "thinking")
            if not (steps := self.state["advice"]["steps"]):
                return self.state["advice"]["answer"]
            self.position = play_all(self.position, read_moves(" ".join(steps[0]["moves"])))
            self.page.locator("#done").press("Enter")
