"""A player who talks to the site as its page does."""

import html
import json
import re
import zlib

from django.test import Client

from games.engine.notation import read_deal, write_moves
from games.models import DailyDeal, Deal, Game
from games.solver.solve import solve
from tests.support.deals import CLEAR_PILES, EASY

PASSWORD = "seven piles of cards"


def attributes(page, element_id):
    tag = re.search(rf'<\w+ id="{element_id}"([^>]*)>', page)
    pairs = re.findall(r'data-([\w-]+)="([^"]*)"', tag[1]) if tag else []
    return {name: html.unescape(value) for name, value in pairs}


def faces(page):
    return set(re.findall(r'data-card="(\w\w)"', page))


def text_of(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def store_daily(day, cards=EASY):
    deal = Deal.of(read_deal(cards))
    deal.save()
    line = " ".join([CLEAR_PILES, *(f"draw {card}-F" for card in cards.split()[28:])])
    return DailyDeal.objects.create(date=day, deal=deal, line=line, difficulty="easy", win_rate=1)


def winning_words(game):
    return write_moves(solve(game.state.position, 10, short=True).line)


class Visitor:
    def __init__(self, zone=None):
        self.client = Client()
        if zone:
            self.client.cookies["solitaire_zone"] = zone

    def open(self, url="/", **query):
        self.reply = self.client.get(url, query or None, follow=True)
        assert self.reply.status_code == 200
        main = attributes(self.reply.text, "main")
        self.url, self.ticket = main["game"], main["ticket"]
        self.table = attributes(self.reply.text, "table")
        return self

    def streak(self):
        found = re.search(r"Days in a row (\d+)", self.read("/daily/calendar/"))
        return int(found[1]) if found else 0

    def streak_on_board(self, who="You"):
        board = self.read("/board/", streaks=1).partition("Player Days")[2]
        found = re.search(rf"\b{who} (\d+)", board)
        return int(found[1]) if found else 0

    def practise(self, deal=EASY, draw=1, **rules):
        return self.open("/practice/", draw=draw, deal=deal, **rules)

    def post(self, endpoint, **values):
        fields = {"seq": self.table["seq"], "ticket": self.ticket} | values
        self.reply = self.client.post(f"{self.url}{endpoint}/", fields)
        self.table = attributes(self.reply.text, "table") or self.table
        return self.reply

    def play(self, words):
        assert self.post("moves", moves=words).status_code == 200, self.table.get("notice")
        return self

    def win(self):
        if self.table["seq"] == "0":
            self.play("draw undo")
        return self.play(winning_words(self.game))

    def new_deal(self):
        return self.open(self.post("new-deal")["HX-Redirect"])

    def choose(self, **settings):
        assert self.client.post("/settings/", settings).status_code == 302
        return self

    def sign_up(self, name):
        email = f"player{zlib.crc32(name.encode())}@example.org"
        fields = {"username": name, "email": email, "password1": PASSWORD}
        assert self.client.post("/accounts/signup/", fields).status_code == 302
        return self

    def sign_in(self, name):
        reply = self.client.post("/accounts/login/", {"login": name, "password": PASSWORD})
        assert reply.status_code == 302
        return self

    def read(self, url, **query):
        reply = self.client.get(url, query or None)
        assert reply.status_code == 200
        return text_of(reply)

    def download(self):
        return json.loads(self.client.get("/me/download/").getvalue())

    @property
    def game(self):
        return Game.objects.get(key=self.url.split("/")[2])

    @property
    def faces(self):
        return faces(self.reply.text)
