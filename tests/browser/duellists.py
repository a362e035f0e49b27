"""People in the duel's arena. They read the server's messages off the wire, and steer by them."""

import math

from tests.browser.players import Player

# Drawn in software, so every pixel costs.
WINDOW = {"viewport": {"width": 480, "height": 270}, "device_scale_factor": 0.5}

EAVESDROP = """
window.wire = {sent: []};
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    wire.socket = this;
    this.addEventListener("message", ({data}) => {
      const message = JSON.parse(data);
      wire[message.type] = message;
    });
  }
  send(text) {
    const message = JSON.parse(text);
    if (message.type === "input") wire.sent.push(wire.input = message);
    if (message.type === "spar") wire.spar = message;
    super.send(text);
  }
};
localStorage["bande.mace"] ??= '{"shadows": false}';
// Few frames leave the processor to the inputs and the server.
window.requestAnimationFrame = draw => setTimeout(() => draw(performance.now()), 300);
"""

# Under a real lock, headless Chromium makes up mouse moves and the page stalls. This is a stand-in.
POINTER_LOCK = """
function lock(value) {
  Object.defineProperty(document, "pointerLockElement", {value, configurable: true});
  document.dispatchEvent(new Event("pointerlockchange"));
}
Element.prototype.requestPointerLock = function () { lock(this); };
document.exitPointerLock = () => lock(null);
addEventListener("mousemove", event => wire.mouseLifted && event.stopImmediatePropagation(), true);
"""


class Duellist(Player):
    def open(self, path="/mace/"):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.add_init_script(EAVESDROP + POINTER_LOCK)
        self.page.goto(path)
        return self

    def wire(self, expression):
        return self.page.evaluate(f"wire.{expression}")

    def see_a_frame(self):
        """So that an error in drawing it reaches the console."""
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def fight(self, may_swing):
        """Turns to the opponent, swaying a little, walks up and swings. Returns the state that it went by."""
        state, you, yaw = self.page.evaluate("[wire.state, wire.room.you, wire.input?.yaw ?? 0]")
        (x, _, z), (to_x, _, to_z) = (state["fighters"][seat]["body"]["pos"] for seat in (you, 1 - you))
        wrong = math.remainder(math.atan2(x - to_x, z - to_z) - yaw, math.tau)
        distance = math.hypot(to_x - x, to_z - z)
        # Part of the way, since the last turn may not have reached the wire yet.
        right = -0.7 * wrong + 0.02 * math.sin(state["tick"])
        # Slowing down on the way in, since late inputs would carry them through the opponent.
        pace = min(max(distance - 1.5, 0) / 4, 1) if abs(wrong) < 0.5 else 0
        self.steer(right, pace, swing=may_swing and distance < 3.4)
        return state


class MouseDuellist(Duellist):
    device = WINDOW
    x = 240

    def push(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def take_hold(self):
        self.page.mouse.click(self.x, 135)
        self.until("document.pointerLockElement")

    def steer(self, right, pace, swing):
        mouse, keyboard = self.page.mouse, self.page.keyboard
        if pixels := max(-200, min(round(right / 0.0025), 200)):
            if not 0 < self.x + pixels < 480:
                self.wire("mouseLifted = true")
                self.x = 240
                mouse.move(self.x, 135)
                self.wire("mouseLifted = false")
            self.x += pixels
            mouse.move(self.x, 135)
        (keyboard.down if pace == 1 else keyboard.up)("w")
        if swing:
            mouse.down()
            mouse.up()

    def let_go(self):
        self.page.keyboard.up("w")


class TouchDuellist(Duellist):
    device = {**WINDOW, "is_mobile": True, "has_touch": True}  # noqa: RUF012

    def open(self, path="/mace/"):
        super().open(path)
        self.screen = self.context.new_cdp_session(self.page)
        self.fingers = {}
        return self

    def push(self, name):
        self.page.get_by_role("button", name=name, exact=True).tap()

    def touch(self, finger, x, y):
        """Puts a finger down, or moves it."""
        kind = "touchMove" if finger in self.fingers else "touchStart"
        self.fingers[finger] = {"id": finger, "x": x, "y": y}
        self._dispatch(kind, self.fingers.values())

    def press(self, finger, action):
        box = self.page.locator(f"#press-{action}").bounding_box()
        self.touch(finger, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def lift(self, finger):
        self._dispatch("touchEnd", [self.fingers.pop(finger)])

    def take_hold(self):
        """Sprints, with one finger on the stick and one on the view. A third will hold the mace."""
        self.press(0, "sprint")
        self.lift(0)
        self.touch(0, 110, 200)
        self.touch(1, 280, 100)

    def steer(self, right, pace, swing):
        if swing and 2 not in self.fingers:
            self.press(2, "attack")
        self.touch(0, 110, 200 - 44 * pace)
        if not 210 < self.fingers[1]["x"] < 470:
            self.lift(1)
            self.touch(1, 280, 100)
        self.touch(1, self.fingers[1]["x"] + max(-200, min(right / 0.007, 200)), 100)

    def let_go(self):
        """As when a call comes in: the system takes the touches away."""
        self.fingers.clear()
        self._dispatch("touchCancel", [])

    def _dispatch(self, kind, points):
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})
