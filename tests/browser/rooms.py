"""People in a room, who do everything through its pages."""

import re

from playwright.sync_api import expect

from tests.browser.players import MousePlayer, TouchPlayer

LOOK = """squares => [document.querySelectorAll("#moves button").length, squares.map(square => {
  const box = document.querySelector(`[data-square=${square}]`).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
})]"""

OVERFLOWING = """[
  ...document.querySelectorAll("#room > *, .room-nav > *, .steps > *, #card")
].filter(part => {
  const box = part.getBoundingClientRect();
  return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
}).map(part => part.id || part.className)"""


class InRoom:
    def visit(self, path):
        if not self.page:
            self.page = self.context.new_page()
            self.page.on("pageerror", lambda error: self.errors.append(str(error)))
            self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.goto(path)
        return self

    def host(self, game="chess", **terms):
        """Opens a room as White, and returns its address."""
        path = "/rooms/" + self.post("/api/rooms", game=game, side="white", name=self.login, **terms)["code"]
        self.visit(path)
        return path

    def join(self, path):
        self.visit(path).page.fill("#guest-name", self.login)
        self.hit("#next-step")
        expect(self.page.locator("#card")).to_be_hidden()
        return self

    def choose(self, **choices):
        for name, value in choices.items():
            self.hit(f"[name={name}][value='{value}']:visible")

    def play(self, move):
        self.until("document.querySelector('#info.mine')")
        ply, centres = self.page.evaluate(LOOK, re.findall(r"[a-h][1-8]", move))
        for centre in centres:
            self.hit_point(*centre)
        self.until(lambda: self.plies() > ply)

    def plies(self):
        return self.page.locator("#moves button").count()

    def finds(self, square, piece):
        expect(self.page.locator(f"[data-square={square}]")).to_have_accessible_name(re.compile(piece, re.I))


class Desktop(InRoom, MousePlayer):
    def hit(self, selector):
        self.page.click(selector)

    def hit_point(self, x, y):
        self.page.mouse.click(x, y)


class Phone(InRoom, TouchPlayer):
    def hit(self, selector):
        self.page.tap(selector)

    def hit_point(self, x, y):
        self.page.touchscreen.tap(x, y)


def play_out(white, black, moves):
    for ply, move in enumerate(moves.split()):
        (white, black)[ply % 2].play(move)
