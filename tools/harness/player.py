"""A simulated player. It talks to the site as the page does, and sees only what the page sees."""

import gzip
import random
import re
import time
from collections import Counter, defaultdict
from http.client import HTTPConnection, HTTPException
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from games.engine import Rules
from games.engine.notation import read_stored_cards
from games.engine.position import FOUNDATIONS, PILES, PLACE_NAMES, WASTE, Position
from games.engine.rules import effect_of, legal_moves

PASSWORD = "seven piles of cards"
UNDO_SHARE = 0.02

_CARD = re.compile(r'data-at="(\w+)" data-depth="(\d+)"(?: data-card="(\w\w)")?')
_UNSEEN = -1


class Reply(NamedTuple):
    status: int
    text: str


class Client:
    """One browser's cookies and connection. With `patience`, it resends for that many seconds."""

    def __init__(self, url: str, patience: float = 0) -> None:
        self.url, self.patience = url, patience
        self.cookies: dict[str, str] = {}
        self.failures: Counter[str] = Counter()
        self._connections: dict[str, HTTPConnection] = {}

    def send(self, path: str, fields: dict[str, str] | None = None) -> Reply:
        deadline = time.monotonic() + self.patience
        while True:
            try:
                reply = self.exchange(path, fields)
                if reply.status < 500 and reply.status != 429:
                    return reply
                failure = str(reply.status)
            except (OSError, HTTPException) as fault:
                self.close()
                failure = type(fault).__name__
            self.failures[failure] += 1
            if time.monotonic() >= deadline:
                raise RuntimeError(f"{path} failed: {failure}")
            time.sleep(0.25)

    def exchange(self, path: str, fields: dict[str, str] | None) -> Reply:
        if self.url not in self._connections:
            self._connections[self.url] = HTTPConnection(urlsplit(self.url).netloc, timeout=40)
        connection = self._connections[self.url]
        body = None if fields is None else urlencode(fields).encode()
        connection.request("GET" if body is None else "POST", path, body, self.headers())
        response = connection.getresponse()
        return self.received(response.status, response.getheaders(), response.read())

    def headers(self) -> dict[str, str]:
        return {
            "Accept-Encoding": "gzip",
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "X-CSRFToken": self.cookies.get("csrftoken", ""),
        }

    def received(self, status: int, headers: list[tuple[str, str]], body: bytes) -> Reply:
        for header, value in headers:
            if header.lower() == "set-cookie":
                name, _, self.cookies[name] = value.strip().split(";")[0].partition("=")
            elif (header.lower(), value) == ("content-encoding", "gzip"):
                body = gzip.decompress(body)
        return Reply(status, body.decode(errors="replace"))

    def close(self) -> None:
        while self._connections:
            self._connections.popitem()[1].close()


class Player:
    def __init__(self, client: Client, seed: int = 0) -> None:
        self.client = client
        self.acknowledged: dict[str, list[str]] = defaultdict(list)
        """The moves that the site confirmed, by the game's key in hex."""
        self.seconds: dict[str, list[float]] = defaultdict(list)
        """How long each request took, by what it asked for."""
        self._random = random.Random(seed)
        self._idle_draws = 0

    def open(self, path: str = "/") -> None:
        self.page = self._request("page", path)
        main = _facts(self.page, "main")
        self.game, self.ticket, self._idle_draws = main["game"], main["ticket"], 0
        self.table = _facts(self.page, "table")

    def practise(self, draw: int, deal: str, words: str) -> None:
        self.open("/practice/?" + urlencode({"draw": draw, "deal": deal}))
        self.play(words)

    def sign_up(self, name: str) -> None:
        self._request("page", "/accounts/signup/")
        fields = {"username": name, "email": f"{name}@example.org", "password1": PASSWORD}
        self._request("sign-up", "/accounts/signup/", fields, status=302)

    def sign_in(self, name: str) -> None:
        self._request("page", "/accounts/login/")
        fields = {"login": name, "password": PASSWORD}
        self._request("sign-in", "/accounts/login/", fields, status=302)

    def play(self, words: str) -> None:
        self._post("moves", moves=words)
        self.acknowledged[self.game.split("/")[2].replace("-", "")] += words.split()

    def hint(self) -> None:
        self._post("hint")

    def leave(self) -> None:
        self._post("new-deal")

    def leave_and_review(self) -> None:
        self.leave()
        self._request("review", f"{self.game}review/")

    def take_turn(self) -> None:
        """Make one move, or deal again when the game is won or a pass of the stock gave nothing."""
        if self.table["status"] == "open" and (word := self._choose()):
            self.play(word)
            return
        if self.table["status"] == "open":
            self.leave()
        self.open()

    def _choose(self) -> str | None:
        if self.table["finish"] == "1":
            return "finish"
        if self._idle_draws and self._random.random() < UNDO_SHARE:
            self._idle_draws -= 1
            return "undo"
        position = _position(self.page)
        for move in legal_moves(position):
            source, target, _, turned = effect_of(position, move)
            if str(move) != "draw" and (turned or source == WASTE or target in FOUNDATIONS):
                self._idle_draws = 0
                return str(move)
        self._idle_draws += 1
        left = len(position.stock + position.waste)
        return "draw" if left and self._idle_draws <= left + 1 else None

    def _post(self, errand: str, **more: str) -> None:
        fields = {"seq": self.table["seq"], "ticket": self.ticket, **more}
        if text := self._request(errand, f"{self.game}{errand}/", fields):
            self.page, self.table = text, _facts(text, "table")

    def _request(
        self, what: str, path: str, fields: dict[str, str] | None = None, status: int = 200
    ) -> str:
        start = time.perf_counter()
        reply = self.client.send(path, fields)
        if reply.status != status:
            raise RuntimeError(f"{path} answered {reply.status}: {reply.text[:300]}")
        self.seconds[what].append(time.perf_counter() - start)
        return reply.text


def _facts(page: str, element: str) -> dict[str, str]:
    tag = page.partition(f' id="{element}"')[2].partition(">")[0]
    return dict(re.findall(r'data-([\w-]+)="([^"]*)"', tag))


def _position(page: str) -> Position:
    """The table, with a blank for each card that lies face down."""
    places: dict[str, list[int]] = {name: [] for name in PLACE_NAMES}
    for place, _, face in sorted(_CARD.findall(page), key=lambda card: int(card[1])):
        places[place].append(read_stored_cards(face)[0] if face else _UNSEEN)
    cards = tuple(map(tuple, places.values()))
    return Position(Rules(1), cards, tuple(cards[pile].count(_UNSEEN) for pile in PILES))
