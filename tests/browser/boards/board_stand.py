"""A page with nothing but a board on it, fed from a real engine."""

import json
import re

import msgspec

from game.web import bundles
from game.web.language import browser_texts

PAGE = """<!doctype html>
<meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><link rel="stylesheet" href="/assets/hall_theme.boards_common.css">
<div id="stand"></div>
<script id="page-settings" type="application/json">{settings}</script>
<script src="/assets/hall_bande.hall_page.hall_dom.hall_taps.js"></script>
<script src="/assets/boards_common.boards_chess.boards_checkers.boards_morris.js"></script>"""
MOUNT = """game => {
    Object.assign(window, {sent: [], said: ""});
    const listener = {onMove: move => sent.push(move), say: text => said = text};
    window.board = Bande.boards[game](document.getElementById("stand"), listener);
}"""
CENTRE = """selector => {
    const box = document.querySelector(selector).getBoundingClientRect();
    return {x: box.x + box.width / 2, y: box.y + box.height / 2};
}"""
# Shows a view and pauses what that starts, so that a busy machine cannot finish it first.
SHOW = "view => { board.show(view); document.getAnimations().forEach(each => view.hold && each.pause()); }"
DRAWN_AT = """ms => {
    document.getAnimations().forEach(each => each.currentTime = ms);
    return [...document.querySelectorAll(".board-piece")]
        .filter(piece => getComputedStyle(piece).opacity > 0.5)
        .map(piece => {
            const box = piece.getBoundingClientRect();
            const under = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
            return piece.dataset.piece + (under.dataset.square || "");
        });
}"""


def serve_bundle(route):
    """The hall serves only those that its own pages link to."""
    name = route.request.url.rpartition("/")[2]
    kind = "text/css" if name.endswith(".css") else "text/javascript"
    route.fulfill(body=bundles.find(name).plain, content_type=f"{kind}; charset=utf-8")


class Stand:
    def __init__(self, browser, url, width=340, language="en", **options):
        viewport = {"width": width, "height": width}
        self.context = browser.new_context(base_url=url, viewport=viewport, has_touch=True, **options)
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        body = PAGE.format(settings=json.dumps({"texts": browser_texts(language, "boards")}))
        hall = self.context.request.get("/").headers
        headers = {name: hall[name] for name in ("content-type", "content-security-policy")}
        self.page.route("**/stand", lambda route: route.fulfill(body=body, headers=headers))
        self.page.route("**/assets/*", serve_bundle)
        self.page.goto("/stand")
        self.devtools = self.context.new_cdp_session(self.page)

    def set_up(self, engine, state=None, side=0):
        self.engine, self.state, self.side, self.last = engine, state or engine.begin(), side, None
        self.page.evaluate(MOUNT, engine.name)
        self.show()

    def show(self, **changes):
        view = {
            "position": msgspec.to_builtins(self.engine.position(self.state)),
            "legal": self.engine.legal(self.state),
            "lastMove": self.last,
            "side": self.side,
        }
        self.page.evaluate(SHOW, json.loads(json.dumps(view | changes)))

    def play(self, move, **changes):
        """The server's answer to a move."""
        assert move in self.engine.legal(self.state)
        self.state, self.last = self.engine.play(self.state, move), move
        self.show(animate=True, **changes)

    def centre(self, square):
        """Of a square, or of what a selector finds."""
        selector = f'[data-square="{square}"]' if re.fullmatch(r"\w\d", square) else square
        return self.page.evaluate(CENTRE, selector)

    def tap(self, *squares):
        for square in squares:
            self.page.touchscreen.tap(**self.centre(square))

    def click(self, *squares):
        for square in squares:
            self.page.mouse.click(**self.centre(square))

    def touch(self, phase, square=None):
        points = [self.centre(square)] if square else []
        self.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})

    def swipe(self, start, end, finish="End"):
        self.touch("Start", start)
        self.touch("Move", end)
        self.touch(finish)

    def carry(self, start, end):
        """With the mouse, whose button stays down."""
        self.page.mouse.move(**self.centre(start))
        self.page.mouse.down()
        self.page.mouse.move(**self.centre(end))

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(f"Arrow{key}" if key in {"Left", "Right", "Up", "Down"} else key)

    def marked(self, mark):
        script = "all => all.map(square => square.dataset.square)"
        return set(self.page.locator(f".board-square.is-{mark}").evaluate_all(script))

    def drawn_at(self, milliseconds):
        """What the eye sees that far into a move shown with `hold`, as in "wKe1"."""
        return set(self.page.evaluate(DRAWN_AT, milliseconds))

    @property
    def pieces(self):
        script = "all => Object.fromEntries(all.map(piece => [piece.dataset.on, piece.dataset.piece]))"
        return self.page.locator("[data-on]").evaluate_all(script)

    @property
    def sent(self):
        return self.page.evaluate("sent")

    @property
    def said(self):
        return self.page.evaluate("said")

    @property
    def focused(self):
        return self.page.evaluate("document.activeElement.ariaLabel")
