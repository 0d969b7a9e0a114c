"""Real touch events."""


class Finger:
    """Each event carries its own time, so a slow machine changes no gesture."""

    def __init__(self, table):
        self.session = table.page.context.new_cdp_session(table.page)
        self.now = table.page.evaluate("Date.now()") / 1000

    def send(self, kind, *points, after=0.02):
        self.now += after
        touches = [{"x": x, "y": y} for x, y in points]
        event = {"type": kind, "touchPoints": touches, "timestamp": self.now}
        self.session.send("Input.dispatchTouchEvent", event)

    def slide(self, start, end, steps=6, after=0.5):
        self.send("touchStart", start, after=after)
        for step in range(1, steps + 1):
            self.send(
                "touchMove", [a + (b - a) * step / steps for a, b in zip(start, end, strict=True)]
            )

    def lift(self):
        self.send("touchEnd")

    def tap(self, point, after=0.5):
        self.slide(point, point, steps=0, after=after)
        self.lift()
