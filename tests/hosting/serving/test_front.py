"""Slow, odd and broken clients, with no proxy in front."""

import asyncio
import random
import socket
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from io import BytesIO
from threading import Event
from unittest.mock import AsyncMock
from urllib.parse import urlencode
from uuid import uuid4

import pytest
from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpResponse, StreamingHttpResponse

from games.models import Action
from solitaire_site.middleware.guards import CompressMiddleware
from solitaire_site.serving.front import STALL_SECONDS, front
from tools.harness import crowd, stalls
from tools.harness.databases import query
from tools.harness.inside import give_history
from tools.harness.player import Client
from tools.harness.servers import serving, wait_until, workers

DOWNLOAD = {
    "method": "GET",
    "scheme": "http",
    "http_version": "1.1",
    "path": "/me/download/",
    "raw_path": b"/me/download/",
    "query_string": b"",
    "headers": [(b"accept-encoding", b"gzip")],
    "client": ("127.0.0.1", 1),
    "server": ("127.0.0.1", 1),
}


@pytest.fixture(scope="module")
def site(sqlite_site, warm_solver):
    env = sqlite_site()
    with serving(env, "--no-scheduler") as server:
        yield server.url, env


@pytest.fixture
def player(site):
    (player,) = crowd.gather([site[0]], 1, members=0, patience=0)
    yield player
    player.client.close()
    assert crowd.wrong_logs(site[1], [player]) == []


def chunked(body, size=7):
    parts = [body[at : at + size] for at in range(0, len(body), size)]
    return b"".join(b"%x\r\n%s\r\n" % (len(part), part) for part in [*parts, b""])


def post_in_chunks(player, body):
    return stalls.begin(
        player.client, f"POST {player.game}moves/", body, Transfer_Encoding="chunked"
    )


@pytest.mark.drill
def test_others_play_on_while_posts_stall(player):
    with ExitStack() as lines:
        for _ in range(50):
            lines.enter_context(stalls.half_a_post(player))
        player.play("draw")
        assert player.client.send("/health/").status == 200


def test_a_body_that_is_cut_off_applies_nothing(player):
    unended = chunked(stalls.form(player, moves="draw"))[:-5]
    for line in (stalls.half_a_post(player), post_in_chunks(player, unended)):
        line.shutdown(socket.SHUT_WR)
        assert stalls.status(line) == 408


def test_a_body_can_come_in_chunks(player):
    line = post_in_chunks(player, chunked(stalls.form(player, moves="draw")))
    assert stalls.status(line) == 200
    player.play("draw")
    assert player.table["notice"] == "Those moves were already saved."


def test_a_body_that_is_too_large_is_refused_before_it_ends(player):
    promised = stalls.begin(player.client, f"POST {player.game}moves/", Content_Length=10**9)
    assert stalls.status(promised) == 413
    assert stalls.status(post_in_chunks(player, chunked(b"x" * 70_000, 7_000)[:-5])) == 413


@pytest.mark.parametrize("city", ["Zürich", "Zürich".encode().decode("latin-1")])
def test_a_guest_keeps_their_games_beside_any_other_cookie(player, city):
    player.client.cookies = {"city": city} | player.client.cookies
    guest, game = player.client.cookies["solitaire_guest"], player.game
    player.open()
    player.play("draw")
    assert (player.client.cookies["solitaire_guest"], player.game) == (guest, game)


def test_a_balancer_can_ask_for_health_by_address(player):
    assert stalls.status(stalls.begin(player.client, "GET /health/", Host="10.1.2.3:8000")) == 200
    assert stalls.status(stalls.begin(player.client, "GET /me/", Host="10.1.2.3:8000")) == 400


@pytest.mark.parametrize(("sender", "status"), [("same-origin", 302), ("cross-site", 403)])
def test_a_form_that_names_no_origin_is_taken_only_from_the_site(player, sender, status):
    sent = {"Origin": "null", "Sec_Fetch_Site": sender, "Content_Length": 0}
    assert stalls.status(stalls.begin(player.client, "POST /accounts/logout/", **sent)) == status


@pytest.mark.drill
def test_others_play_on_while_the_mail_server_hangs(new_site, warm_solver):
    with socket.create_server(("127.0.0.1", 0)) as mail, ExitStack() as held:
        mail.settimeout(60)
        env = new_site(EMAIL_URL=f"smtp://127.0.0.1:{mail.getsockname()[1]}", WEB_THREADS="1")
        server = held.enter_context(serving(env, "--no-scheduler"))
        newcomer, bystander = crowd.gather([server.url], 2, members=0, patience=0)
        body = b"username=robin&email=robin@example.org&password1=seven+piles+of+cards"
        sign_up = stalls.begin(
            newcomer.client, "POST /accounts/signup/", body, Content_Length=len(body)
        )
        with mail.accept()[0] as mailing:
            bystander.play("draw")
            bystander.open()
            mailing.setblocking(False)
            with pytest.raises(BlockingIOError):
                mailing.recv(1)  # The site is still waiting for a greeting.
        assert stalls.status(sign_up) == 302
    assert query(env, "SELECT username FROM accounts_user") == [("robin",)]


def test_a_download_is_made_no_faster_than_it_is_read():
    made = []

    def pieces():
        for number in range(100):
            made.append(number)
            yield random.Random(number).randbytes(70_000)

    def application(environ, start):
        compress = CompressMiddleware(lambda _: StreamingHttpResponse(pieces()))
        response = compress(WSGIRequest(environ))
        start("200 OK", list(response.items()))
        return response

    async def read_two_pieces():
        events, unpack, read = asyncio.Queue(), zlib.decompressobj(31).decompress, []
        events.put_nowait({"type": "http.request"})

        async def send(message):
            read.append(len(unpack(message.get("body", b""))))
            if len(read) == 3:
                events.put_nowait({"type": "http.disconnect"})
                await asyncio.sleep(0.1)

        await front(application, DOWNLOAD, events.get, send)
        return read

    with ThreadPoolExecutor(1) as pool:  # Playwright may have a loop in this thread.
        assert pool.submit(asyncio.run, read_two_pieces()).result() == [0, 70_000, 70_000]
    assert made == [0, 1]


def test_a_download_gives_way_to_a_move(monkeypatch):
    monkeypatch.setattr("solitaire_site.serving.front.GIVE_WAY_SECONDS", 60)
    done, downloading = [], Event()

    def pieces():
        yield b"first"
        done.append("download")

    def application(environ, start):
        start("200 OK", [])
        if "download" in environ["PATH_INFO"]:
            downloading.set()
            return StreamingHttpResponse(pieces())
        downloading.wait(60)
        time.sleep(0.1)
        done.append("move")
        return HttpResponse()

    async def ask(path):
        events = asyncio.Queue()
        events.put_nowait({"type": "http.request"})
        scope = DOWNLOAD | {"path": path, "raw_path": path.encode()}
        await front(application, scope, events.get, AsyncMock())

    async def both():
        await asyncio.gather(ask(f"/games/{uuid4()}/moves/"), ask("/me/download/"))

    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, both()).result()
    assert done == ["move", "download"]


def test_other_sites_cookies_may_be_large(player):
    line = stalls.begin(player.client, "GET /health/", Cookie="other=" + "x" * 100_000)
    assert stalls.status(line) == 200


def test_another_server_cannot_pass_on_a_cut_off_body(guest):
    guest.open()
    body = urlencode({"seq": 0, "ticket": guest.ticket, "moves": "draw"}).encode()
    for status, claims in (
        (408, {"CONTENT_LENGTH": str(len(body) + 5)}),
        (411, {"CONTENT_LENGTH": "", "HTTP_TRANSFER_ENCODING": "chunked"}),
        (200, {"CONTENT_LENGTH": str(len(body))}),
    ):
        sent = {"CONTENT_TYPE": "application/x-www-form-urlencoded", "wsgi.input": BytesIO(body)}
        assert guest.client.post(f"{guest.url}moves/", **sent, **claims).status_code == status
        assert Action.objects.count() == (status == 200)


class Elsewhere(Client):
    def headers(self):
        return super().headers() | {"Host": "localhost:4444"}


@pytest.mark.drill
def test_a_mailed_link_leads_to_the_address_that_is_served(new_site, tmp_path):
    with serving(new_site(EMAIL_URL=f"filemail:///{tmp_path}"), "--no-scheduler") as server:
        client = Elsewhere(server.url)
        client.send("/accounts/password/reset/")
        assert client.send("/accounts/password/reset/", {"email": "k@example.org"}).status == 302
    (mail,) = tmp_path.iterdir()
    assert f"{server.url}/accounts/signup/" in mail.read_text()
    assert "localhost:4444" not in mail.read_text()


@pytest.mark.drill
def test_stalled_clients_are_dropped(new_site, warm_solver):
    env = new_site()
    with serving(env, "--no-scheduler") as server, ExitStack() as lines:
        hoarder, player = crowd.gather([server.url], 2, members=0, patience=0)
        give_history(env, hoarder, 3_000)
        silent = lines.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        upload = stalls.half_a_post(player)
        for _ in range(6):
            lines.enter_context(stalls.unread_download(hoarder))
        player.play("draw")
        for each in (hoarder, player):
            each.client.close()
        (worker,) = workers(server)
        assert stalls.status(upload) == 408
        wait_until(lambda: len(worker.net_connections()) == 1, 2 * STALL_SECONDS)
        assert silent.recv(1) == b""
    assert crowd.wrong_logs(env, [player]) == []
