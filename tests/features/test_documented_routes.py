"""The addresses and commands of the manual, used as an outside script would."""

import json
import re

import pytest
from django.core.management import get_commands, load_command_class
from django.test import Client
from django.utils import timezone

from games.engine.cards import to_letters
from tests.support.commands import printed
from tests.support.deals import EASY, EASY_WIN, easy_deal
from tests.support.visitor import attributes, faces, store_daily

PAGES = [
    *("/daily/calendar/", "/daily/calendar/{month}/", "/board/", "/me/", "/me/delete/"),
    *("/real-pack/", "/settings/", "/practice/", "/sitemap.xml", "/health/", "/robots.txt"),
    *("/manifest.webmanifest", "/how-to-play/", "/how-to-play/rules/", "/how-to-play/strategy/"),
    *("/how-to-play/history/", "/how-to-play/questions/", "/how-to-play/worked-deal/"),
    *("/accounts/login/", "/accounts/signup/", "/accounts/password/reset/"),
]
ACCOUNT_PAGES = ["/accounts/email/", "/accounts/password/change/", "/accounts/logout/"]
TABLES = [
    *("/", "/daily/", "/daily/{day}/"),
    *(f"/practice/?draw=1&deal={EASY}", f"/deal/3/{to_letters(easy_deal())}/"),
]
FACTS = {"seq", "status", "score", "clock", "free-hints", "hint-cost", "finish", "stuck"}


class Script:
    """It knows nothing that came later: no ages, no `opened`, no `pay`."""

    def __init__(self, url):
        self.client = Client(enforce_csrf_checks=True)
        page = self.client.get(url).text
        self.main, self.table = attributes(page, "main"), attributes(page, "table")

    def post(self, endpoint, **fields):
        fields = {"ticket": self.main["ticket"], "seq": self.table["seq"]} | fields
        token = {"X-CSRFToken": self.client.cookies["csrftoken"].value}
        reply = self.client.post(f"{self.main['game']}{endpoint}/", fields, headers=token)
        self.table = attributes(reply.text, "table") or self.table
        return reply


def test_the_pages_answer(guest, member):
    today = store_daily(timezone.now().date()).date
    for visitor, urls in ((guest, PAGES), (member, ACCOUNT_PAGES)):
        for url in urls:
            assert visitor.client.get(url.format(month=f"{today:%Y-%m}")).status_code == 200, url
    assert guest.client.get("/daily/2999-01-01/").status_code == 404
    assert guest.client.get("/favicon.ico").status_code == 301


@pytest.mark.parametrize("url", TABLES)
def test_a_table_has_its_hooks(guest, url):
    today = timezone.now().date()
    if "daily" in url:
        store_daily(today)
    page = guest.client.get(url.format(day=today)).text
    places = {"stock", "waste", "F1", "F2", "F3", "F4", *"1234567"}
    assert set(re.findall(r'data-pile="(\w+)"', page)) == places
    assert len(re.findall(r'data-at="\w+" data-depth="\d+"', page)) == 52
    assert len(faces(page)) == page.count("data-card=") == 7
    assert attributes(page, "table").keys() >= FACTS
    assert attributes(page, "main").keys() >= {"game", "ticket"}


def test_the_move_protocol(guest):
    script = Script(TABLES[3])
    for _ in range(2):
        assert script.post("moves", seq=0, moves="AC-F draw undo").status_code == 200
    assert (script.table["seq"], script.table["score"]) == ("3", "10")
    for status, fields in ((400, {"moves": "7X"}), (409, {"seq": 0, "moves": "draw"})):
        assert script.post("moves", **fields).status_code == status
        assert (script.table["seq"], bool(script.table["notice"])) == ("3", True)
    assert script.post("moves", moves="restart KS-F draw").status_code == 422
    assert script.table["seq"] == "4"

    script.post("hint")
    assert (script.table["hint-verdict"], script.table["free-hints"]) == ("winnable", "2")
    assert script.table["hint-reason"]
    assert script.post("moves", moves=script.table["hint-move"]).status_code == 200
    script.post("moves", moves=f"restart {EASY_WIN}")
    game = script.main["game"]
    assert attributes(script.client.get(f"{game}table/").text, "table")["status"] == "won"
    assert "You won" in script.client.get(game).text
    assert guest.client.get(f"{game}table/").status_code == 404


def test_leaving_reviewing_and_downloading(guest):
    script = Script("/")
    script.post("moves", moves="draw")
    data = json.loads(script.client.get("/me/download/").getvalue())
    assert (data["format"], [game["deal"] for game in data["games"]]) == (1, [None])
    assert script.client.get(script.post("new-deal")["HX-Redirect"]).status_code == 200
    assert script.client.get(f"{script.main['game']}review/").status_code == 200
    assert script.post("retry", step=1).status_code == 302


@pytest.mark.parametrize(
    ("command", "flags", "expected"),
    [
        ("replay", [], {"status": "playing", "played": 1, "score": 10, "legal": ...}),
        (
            "solve",
            ["--seconds=5", "--short"],
            {"verdict": "winnable", "line": ..., "seconds": ...},
        ),
        ("review", ["--seconds", "5"], {"lost_at": None, "instead": None, "outcome": "alive"}),
    ],
)
def test_the_file_commands(command, flags, expected, tmp_path, warm_solver):
    (tmp_path / "games").write_text(f"\n1\t{EASY}\tAC-F\tignored\n", "utf-16")
    answer = json.loads(printed(command, tmp_path / "games", *flags))
    assert answer.pop("row") == 2
    assert {key: ... if expected[key] is ... else answer[key] for key in answer} == expected


def test_pick_daily_and_check_games(db):
    day = store_daily(timezone.now().date()).date
    picked = printed("pick_daily", "--date", str(day), "--days", "1", "--json")
    assert json.loads(picked).keys() == {"date", "deal", "line", "difficulty"}
    assert "Faults: 0." in printed("check_games", "--rebuild")


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("serve --host ::1 --port 81 --no-scheduler", {"host": "::1", "port": 81}),
        ("scheduler --once", {"once": True}),
        ("backup -", {"file": "-"}),
        ("restore site.gz", {"file": "site.gz"}),
    ],
)
def test_the_operators_commands_take_their_flags(line, read):
    """tests/hosting/ runs them."""
    name, *flags = line.split()
    parser = load_command_class(get_commands()[name], name).create_parser("solitaire", name)
    assert vars(parser.parse_args(flags)).items() >= read.items()
