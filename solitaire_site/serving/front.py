"""The front does all waiting, for clients and for thinkers, so that no request thread does.

It is an ASGI application around Django's WSGI one. Django's own ASGI handler would give every
request a new thread and database connection, and would read a streamed reply whole.
"""

import asyncio
import io
import logging
import re
import socket
import sys
import threading
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import unquote_to_bytes

from django.conf import settings
from django.db import close_old_connections
from django.http import HttpResponse

from accounts.limits import SPENT
from solitaire_site import refusals
from solitaire_site.serving.waiting import ARRIVED, Deferred

logger = logging.getLogger(__name__)

STALL_SECONDS = 30
"""How long a client may take over its headers or its body, or leave a reply unread."""
_PIECE_BYTES, _PIECE_SECONDS = 64 * 1024, 0.02
GIVE_WAY_SECONDS = 0.05
"""The longest that a piece of a download waits for moves, so that a busy site still ends it."""

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Result = TypeVar("Result")


class Lane:
    """Threads for one kind of request, so that a crowd of one kind delays no other."""

    def __init__(self, name: str, pattern: str, threads: int, seconds: float) -> None:
        self.name, self.seconds = name, seconds
        self.takes = re.compile(pattern).match
        self.threads = ThreadPoolExecutor(threads, name)
        self.idle, self._running = threading.Event(), 0
        self.idle.set()

    async def run(self, work: Callable[..., Result], *args: Any) -> Result:
        self._running += 1
        self.idle.clear()
        try:
            async with asyncio.timeout(self.seconds):
                return await asyncio.get_running_loop().run_in_executor(self.threads, work, *args)
        finally:
            self._running -= 1
            if not self._running:
                self.idle.set()


def _lanes() -> list[Lane]:
    return [
        Lane("moves", r"\w+ /games/[^/]+/(moves|table)/", settings.WEB_THREADS, seconds=10),
        Lane("health", r"\w+ /health/", 1, seconds=3),
        # These hash passwords, send mail, or delete games for a few seconds.
        Lane("accounts", r"POST /(accounts|admin|me/delete)/", 3, seconds=60),
        Lane("downloads", r"\w+ /me/download/", 1, seconds=60),
        Lane("offline", r"POST /offline/", 1, seconds=30),
        Lane("pages", "", 2, seconds=30),
    ]


class Reply:
    """A WSGI application's reply, taken a piece at a time. Its methods run in a lane."""

    def __init__(
        self, application: Any, environ: dict[str, Any], no_moves: threading.Event | None
    ) -> None:
        self._no_moves = no_moves
        self.response = application(environ, self._start)
        wanted = self.response if environ["REQUEST_METHOD"] != "HEAD" else ()
        self._parts: Iterator[bytes] = iter(wanted)
        self.more = True
        self._gather()

    def _start(self, status: str, headers: list[tuple[str, str]]) -> None:
        self.start = _start(int(status[:3]), headers)

    def go_on(self) -> None:
        close_old_connections()  # Other requests have used this thread since the last piece.
        self._gather()

    def _gather(self) -> None:
        self.piece, end = b"", time.monotonic() + _PIECE_SECONDS
        for part in self._parts:
            self.piece += part
            if self._no_moves:
                self._no_moves.wait(GIVE_WAY_SECONDS)
            enough = len(self.piece) >= _PIECE_BYTES or time.monotonic() > end
            if enough and self.response.streaming:
                return
        self.more = False
        self.response.close()


class Front:
    def __init__(self, application: Any) -> None:
        self.application = application
        self.lanes = _lanes()
        self._no_moves = self.lanes[0].idle
        self._sockets_tuned = sys.platform != "linux"

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if not self._sockets_tuned:
            self._sockets_tuned = True
            _tune_sockets(int(scope["server"][1]))
        environ = _environ(scope)
        lane = next(lane for lane in self.lanes if lane.takes(f"{scope['method']} {scope['path']}"))
        try:
            body = await _whole_body(environ, receive)
        except (TimeoutError, ConnectionError):
            await _refuse(send, refusals.cut_off)
            return
        try:
            reply = await self._final_reply(lane, environ, body, receive)
        except TimeoutError:
            logger.error("No reply came in %s s in the lane for %s.", lane.seconds, lane.name)
            await _refuse(send, refusals.outage)
            return
        if reply:
            await _deliver(lane, reply, receive, send)

    async def _final_reply(
        self, lane: Lane, environ: dict[str, Any], body: bytes, receive: Receive
    ) -> Reply | None:
        """Run the request until it waits for no thinker. None if the client leaves first."""
        environ |= {ARRIVED: time.monotonic(), SPENT: set()}
        no_moves = self._no_moves if lane.name == "downloads" else None
        while True:
            fresh = environ | {"wsgi.input": io.BytesIO(body)}
            reply = await lane.run(Reply, self.application, fresh, no_moves)
            if not isinstance(reply.response, Deferred):
                return reply
            if not await _client_stays(reply.response, receive):
                return None


def _environ(scope: Message) -> dict[str, Any]:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": scope["scheme"],
    }
    for raw_name, raw_value in scope["headers"]:
        if b"_" in raw_name:
            continue  # X_Forwarded_For must not pass for the proxy's X-Forwarded-For.
        name, value = raw_name.decode().upper().replace("-", "_"), raw_value.decode("latin-1")
        name = name if name in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{name}"
        if name in environ:
            value = environ[name] + ("; " if name == "HTTP_COOKIE" else ",") + value
        environ[name] = value
    return environ


async def _whole_body(environ: dict[str, Any], receive: Receive) -> bytes:
    """All of the body, or enough of it to show that it is too large. It sets CONTENT_LENGTH."""
    chunked = environ.pop("HTTP_TRANSFER_ENCODING", None)
    promised = 0 if chunked else int(environ.get("CONTENT_LENGTH", "0").partition(",")[0])
    body, more = b"", True
    async with asyncio.timeout(STALL_SECONDS):
        while more and len(body) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE >= promised:
            message = await receive()
            if message["type"] != "http.request":
                raise ConnectionError
            body, more = body + message.get("body", b""), message.get("more_body", False)
    environ["CONTENT_LENGTH"] = str(max(promised, len(body)))
    return body


async def _client_stays(deferred: Deferred, receive: Receive) -> bool:
    """Wait for the answer, or as long as this request may. False if the client hangs up."""
    loop, woken = asyncio.get_running_loop(), asyncio.Event()
    hang_up = asyncio.ensure_future(receive())
    hang_up.add_done_callback(lambda _: woken.set())
    deferred.answer.add_done_callback(lambda _: loop.call_soon_threadsafe(woken.set))
    with suppress(TimeoutError):
        await asyncio.wait_for(woken.wait(), deferred.seconds)
    return hang_up.cancel()


async def _deliver(lane: Lane, reply: Reply, receive: Receive, send: Send) -> None:
    await send(reply.start)
    if reply.more:
        hang_up = asyncio.ensure_future(receive())
        try:
            while reply.more:
                # The next piece is made only once the client has room for this one.
                await asyncio.wait_for(send(_body(reply.piece, more=True)), STALL_SECONDS)
                if hang_up.done():
                    return
                await lane.run(reply.go_on)
        except TimeoutError:
            return
        finally:
            hang_up.cancel()
            if reply.more:
                lane.threads.submit(reply.response.close)
    await send(_body(reply.piece))


async def _refuse(send: Send, refusal: Callable[[], HttpResponse]) -> None:
    response = _made_once(refusal)
    await send(_start(response.status_code, [*response.items(), ("Connection", "close")]))
    await send(_body(response.content))


@cache
def _made_once(refusal: Callable[[], HttpResponse]) -> HttpResponse:
    """Hundreds may be refused at once, and no move passes while the front makes a page."""
    return refusal()


def _start(status: int, headers: list[tuple[str, str]]) -> Message:
    encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
    return {"type": "http.response.start", "status": status, "headers": encoded}


def _body(piece: bytes, *, more: bool = False) -> Message:
    return {"type": "http.response.body", "body": piece, "more_body": more}


def _tune_sockets(port: int) -> None:
    """Have Linux drop a client that stops reading, and queue little for it meanwhile.

    granian can do neither, and lends no socket. New connections take after the listening one.
    """
    if sys.platform == "linux":
        for file in Path("/proc/self/fd").glob("*"):
            with suppress(OSError):
                found = socket.socket(fileno=int(file.name))
                try:
                    if found.getsockname()[1:2] == (port,):
                        tcp = socket.IPPROTO_TCP
                        found.setsockopt(tcp, socket.TCP_USER_TIMEOUT, 1000 * STALL_SECONDS)
                        found.setsockopt(tcp, socket.TCP_NOTSENT_LOWAT, _PIECE_BYTES)
                finally:
                    found.detach()
