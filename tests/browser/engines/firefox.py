"""Debian's Firefox, which Playwright cannot drive, over WebDriver BiDi."""

import json
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tools.harness.servers import free_port, wait_until

PROGRAM = shutil.which("firefox-esr") or shutil.which("firefox")


class Firefox:
    def __init__(self, socket):
        self.socket, self.numbers, self.errors = socket, count(), []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.tab = self.send("browsingContext.getTree")["contexts"][0]["context"]

    def send(self, method, **params):
        number = next(self.numbers)
        self.socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(120))).get("id") != number:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def open(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def value(self, expression):
        script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        reply = self.send("script.evaluate", target={"context": self.tab}, **script)
        return json.loads(reply["result"]["value"])

    def wait_for(self, selector):
        wait_until(lambda: self.value(f"!!document.querySelector({selector!r})"), 60)

    def point(self, selector):
        """Near the top of the element, once it has come to rest."""
        self.wait_for(selector)
        element = f"document.querySelector({selector!r})"
        wait_until(lambda: not self.value(f"{element}.getAnimations().length"), 60)
        box = self.value(f"{element}.getBoundingClientRect()")
        return {"x": int(box["x"] + box["width"] / 2), "y": int(box["y"] + box["height"] / 8)}

    def drag(self, *selectors, button=0):
        """With one selector, it is a click."""
        first, *rest = ({"type": "pointerMove", **self.point(each)} for each in selectors)
        down, up = ({"type": kind, "button": button} for kind in ("pointerDown", "pointerUp"))
        self.act("pointer", [first, down, *rest, up])

    def press(self, key):
        self.act("key", [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")])

    def act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("input.performActions", context=self.tab, actions=[source])


@contextmanager
def running(profile):
    port = free_port()
    command = [PROGRAM, "--headless", "--profile", profile, f"--remote-debugging-port={port}"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        wait_until((profile / "WebDriverBiDiServer.json").exists)
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, ping_interval=None) as socket:
            yield Firefox(socket)
    finally:
        process.terminate()
        process.wait(60)
