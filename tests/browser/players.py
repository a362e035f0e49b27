"""People at the pool table: one with a mouse, one with a finger on a phone."""

import math
import time
from pathlib import Path

from playwright.sync_api import expect

PASSWORD = "chalk and cue"
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
PATIENCE_SECONDS = 20

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


class Player:
    """Has a browser of their own, and until `open` acts through the API alone."""

    def __init__(self, browser, url, login, **options):
        self.login = login
        self.context = browser.new_context(base_url=url, **{"locale": "en", **self.device, **options})
        self.page = None
        self.errors = []

    def register(self):
        self.post("/api/register", login=self.login, password=PASSWORD)
        return self

    def post(self, path, **body):
        token = self.context.request.get("/api/session").json()["csrf"]
        reply = self.context.request.post(path, data=body or "{}", headers=_json_headers(token))
        assert reply.ok, reply.text()
        return reply.json()

    def act(self, action, **body):
        return self.post(f"/api/pool/1/{action}", **body)

    def strike(self, **stroke):
        return self.act("shoot", shot_id=self.status()["next_shot"], **stroke)

    def status(self):
        return self.context.request.get("/api/pool/1/get_status").json()

    def last_shot(self):
        self.until(lambda: self.status()["shot"])
        return self.status()["shot"]

    def open(self, pace=30, path="/pool/1"):
        """Opens the table, with its animations running `pace` times as fast as they should."""
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.add_init_script(Path(__file__).with_name("spy.js").read_text() + f"spy.pace({pace});")
        self.page.goto(path)
        self.until("spy.frame")
        return self

    def until(self, condition):
        """Waits for an expression in the page, or a function, to be true."""
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not (condition() if callable(condition) else self.page.evaluate(f"Boolean({condition})")):
            assert time.monotonic() < give_up, f"{self.login} waited in vain for {condition}"
            self.page.wait_for_timeout(20)

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)
        expect(self.page.locator(selector)).to_be_visible()

    def drawn(self, part):
        """A part of the picture on the canvas, once input so far has had its frame."""
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return self.page.evaluate(f"spy.frame.{part}")

    def cue_ball(self):
        return self.drawn("balls[spy.frame.cue?.cue ?? 0]")

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.until(f"innerWidth === {width}")
        self.drawn("balls")

    def keys(self, names):
        for name in names.split():
            self.page.keyboard.press(name)

    def on_screen(self, point):
        return self.page.evaluate("point => spy.scene.toClient(point)", list(point))

    def heading(self, dx, dy):
        """A direction on the table as a unit vector on the screen."""
        (x0, y0), (x1, y1) = self.on_screen((0, 0)), self.on_screen((dx, dy))
        length = math.hypot(x1 - x0, y1 - y0)
        return (x1 - x0) / length, (y1 - y0) / length

    def pull_for(self, power):
        return self.slack + self.reach * (math.sqrt(1 + 8 * power) - 1) / 2

    def drag(self, start, end):
        self.press(*self.on_screen(start))
        self.move(*self.on_screen(end))

    def place(self, spot):
        self.press(*self.on_screen(spot))
        self.lift()

    def shoot(self, dx, dy, power):
        self.draw_back(dx, dy, power)
        self.lift()


class MousePlayer(Player):
    device, slack, reach = DESKTOP, 6, 200

    def push(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def press(self, x, y):
        self.page.mouse.move(x, y)
        self.page.mouse.down()

    def move(self, x, y):
        self.page.mouse.move(x, y)

    def lift(self):
        self.page.mouse.up()

    def draw_back(self, dx, dy, power):
        """Returns the point on the screen where the pull began."""
        (x, y), (hx, hy) = self.on_screen(self.cue_ball()), self.heading(dx, dy)
        x, y, pull = x + 40 * hx, y + 40 * hy, self.pull_for(power)
        self.press(x, y)
        # Near the window's edge the pull runs along it: only the part along the cue counts.
        size = self.page.viewport_size
        ends = (
            (x - pull * hx - aside * hy, y - pull * hy + aside * hx)
            for aside in sorted(range(-600, 601, 20), key=abs)
        )
        inside = (end for end in ends if 0 < end[0] < size["width"] and 0 < end[1] < size["height"])
        self.move(*next(inside, (x - 60 * hx, y - 60 * hy)))
        return x, y


class TouchPlayer(Player):
    device, slack, reach = PHONE, 14, 140

    def open(self, pace=30, path="/pool/1"):
        super().open(pace, path)
        self.screen = self.context.new_cdp_session(self.page)
        return self

    def push(self, name):
        self.page.get_by_role("button", name=name, exact=True).tap()

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def press(self, x, y):
        self.touch("touchStart", (x, y))

    def move(self, x, y):
        self.touch("touchMove", (x, y))

    def lift(self):
        self.touch("touchEnd")

    def draw_back(self, dx, dy, power):
        """Returns where the pull began on the screen, well away from the cue ball and the aim line's ring."""
        taken = self.cue_ball(), self.drawn("guide?.preview.ghost") or (0, 0)
        box = self.page.locator("#table").bounding_box()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        length = max(box["width"], box["height"])
        spots = [
            [at + share * length * way for at, way in zip(middle, self.heading(1, 0), strict=True)]
            for share in (-0.15, 0, 0.15)
        ]
        x, y = max(spots, key=lambda spot: min(math.dist(spot, self.on_screen(other)) for other in taken))
        (hx, hy), pull = self.heading(dx, dy), self.pull_for(power)
        self.press(x, y)
        self.move(x - pull * hx, y - pull * hy)
        return x, y


def _json_headers(token):
    return {"X-CSRFToken": token, "Content-Type": "application/json"}


def forgive_failed_requests(player):
    player.errors[:] = [error for error in player.errors if "Failed to load resource" not in error]
