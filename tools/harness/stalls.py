"""Clients on a bad line: each sends what it is given on a socket of its own, and then nothing."""

import socket
from urllib.parse import urlencode, urlsplit

from tools.harness.player import Client, Player


def begin(client: Client, request: str, body: bytes = b"", **headers: object) -> socket.socket:
    """Send a request such as "GET /" with this browser's cookies, and read nothing."""
    place = urlsplit(client.url)
    fields = client.headers() | {"Host": place.netloc}
    fields |= {name.replace("_", "-"): str(value) for name, value in headers.items()}
    lines = [f"{request} HTTP/1.1", *map(": ".join, fields.items()), "", ""]
    line = socket.create_connection((place.hostname, place.port), timeout=60)
    line.sendall("\r\n".join(lines).encode() + body)
    return line


def form(player: Player, **more: str) -> bytes:
    return urlencode({"seq": player.table["seq"], "ticket": player.ticket, **more}).encode()


def half_a_post(player: Player) -> socket.socket:
    """Two moves, cut off where what has arrived reads as one."""
    body = form(player, moves="draw draw")
    return begin(player.client, f"POST {player.game}moves/", body[:-5], Content_Length=len(body))


def status(line: socket.socket) -> int:
    with line:
        return int(line.recv(12, socket.MSG_WAITALL)[9:])


def unread_download(player: Player) -> socket.socket:
    return begin(player.client, "GET /me/download/", Accept_Encoding="identity")
