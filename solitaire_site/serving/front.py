"""An ASGI application round Django's WSGI one. It waits for slow clients, so that no thread does.

With Django's own ASGI handler, a move takes 1.6 to 2 times the CPU time.
"""

import asyncio
import io
import logging
import socket
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote_to_bytes

from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.db import close_old_connections
from django.http import FileResponse, HttpResponse
from django.utils import translation

from games.jobs.views import WAIT
from solitaire_site import refusals
from solitaire_site.serving.pools import POOLS, Pool, WaitingPool, pool_for

logger = logging.getLogger(__name__)

STALL_SECONDS = 30
"""How long a client may take over its headers or its body, or leave a reply unread."""
GIVE_WAY_SECONDS = 0.05
"""The longest that a piece of a download waits for moves."""

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


async def front(application: Any, scope: Message, receive: Receive, send: Send) -> None:
    _tune_sockets(int(scope["server"][1]))
    environ, pool = _environ(scope), pool_for(scope["method"], scope["path"])
    try:
        environ["wsgi.input"] = io.BytesIO(await _whole_body(environ, receive))
    except (TimeoutError, ConnectionError):
        return await _refuse(send, refusals.cut_off, environ)
    hang_up = asyncio.ensure_future(receive()) if pool is not POOLS["moves"] else None
    try:
        async with asyncio.timeout(pool.seconds) as limit:
            if isinstance(pool, WaitingPool) and hang_up:
                environ[WAIT] = partial(_wait, pool, limit, hang_up)
            start, body = await pool.run(_call, application, environ)
    except TimeoutError:
        logger.error("No reply came in %s s.", pool.seconds)
        await _refuse(send, refusals.outage, environ)
    else:
        await send(start)
        if isinstance(body, bytes):
            await send(_body(body))
        elif hang_up:
            await _stream(pool, body, send, hang_up)
    finally:
        if hang_up:
            hang_up.cancel()


def _wait(
    pool: WaitingPool, limit: asyncio.Timeout, hang_up: asyncio.Future[Any], seconds: float
) -> bool:
    """Sleep in a view's thread, and say whether its client has left. Its time limit starts anew."""

    def extend() -> None:
        with suppress(RuntimeError):  # It has run out meanwhile.
            limit.reschedule(hang_up.get_loop().time() + pool.seconds)

    hang_up.get_loop().call_soon_threadsafe(extend)
    pool.sleep(seconds)
    return hang_up.done()


def _call(application: Any, environ: dict[str, Any]) -> tuple[Message, Any]:
    """The reply's first message, and its body, or for a download the response itself."""
    start: Message = {}
    response = application(environ, lambda status, headers: start.update(_start(status, headers)))
    is_head = environ["REQUEST_METHOD"] == "HEAD"
    if response.streaming and not is_head and not isinstance(response, FileResponse):
        return start, response
    with closing(response):
        return start, b"" if is_head else b"".join(response)


async def _stream(pool: Pool, response: Any, send: Send, hang_up: asyncio.Future[Any]) -> None:
    """Make each piece once the client has room for it, and after any moves."""
    pieces = iter(response)
    try:
        with suppress(TimeoutError):
            while not hang_up.done():
                piece = await asyncio.wait_for(pool.run(_next_piece, pieces), pool.seconds)
                await asyncio.wait_for(send(_body(piece or b"", piece is not None)), STALL_SECONDS)
                if piece is None:
                    return
    finally:
        pool.threads.submit(response.close)


def _next_piece(pieces: Iterator[bytes]) -> bytes | None:
    end = time.monotonic() + GIVE_WAY_SECONDS
    while POOLS["moves"].busy and time.monotonic() < end:
        time.sleep(0.002)
    close_old_connections()  # Other requests have used this thread since the last piece.
    return next(pieces, None)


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


async def _refuse(send: Send, refusal: Callable[[], HttpResponse], environ: Message) -> None:
    request = WSGIRequest(environ | {"wsgi.input": io.BytesIO()})
    response = _made_once(refusal, translation.get_language_from_request(request))
    await send(_start(str(response.status_code), [*response.items(), ("Connection", "close")]))
    await send(_body(response.content))


@cache
def _made_once(refusal: Callable[[], HttpResponse], language: str) -> HttpResponse:
    """Hundreds may be refused at once, and no move passes while the front makes a page."""
    with translation.override(language):
        return refusal()


def _start(status: str, headers: list[tuple[str, str]]) -> Message:
    encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
    return {"type": "http.response.start", "status": int(status[:3]), "headers": encoded}


def _body(piece: bytes, more: bool = False) -> Message:
    return {"type": "http.response.body", "body": piece, "more_body": more}


@cache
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
                        found.setsockopt(tcp, socket.TCP_NOTSENT_LOWAT, 64 * 1024)
                finally:
                    found.detach()
