/** The whole game by keyboard. */
Bande.keyboard = (function () {
  "use strict";

  var t = Bande.page.t;
  // One press. Shift makes it finer; a key that is held gathers speed.
  var DEGREES = 0.1, PERCENT = 5, UNITS = 5, SPIN = 0.25, MOST_HASTE = 30;
  /** @type {{[key: string]: Point}} */
  var ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
  /** @type {{[key: string]: Point}} */
  var SPINS = { a: [-1, 0], d: [1, 0], w: [0, 1], s: [0, -1] };
  /** Where keys have a meaning of their own. */
  var TYPING = "dialog, input, textarea, select, [role=log]";
  /** The pockets, clockwise. */
  var ROUND = [0, 2, 1, 4, 5, 3];

  /** @type {(scene: Scene, aim: Aim, pointer: Pointer) => void} */
  function attach(scene, aim, pointer) {
    var stroke = aim.stroke, repeats = 0;

    function held() {
      return aim.ghost || /** @type {Point} */ (aim.status && aim.status.balls[0]);
    }

    /** By the screen, even when the table is turned. @type {(way: Point, units: number) => void} */
    function shift(way, units) {
      var origin = scene.toTable(0, 0), ahead = scene.toTable(way[0], way[1]);
      var status = /** @type {PoolStatus} */ (aim.status), table = Bande.equipment.tableOf(status);
      var share = (units * table.unit) / Bande.pen.distance(origin, ahead);
      var to = Bande.pen.along(held(), [ahead[0] - origin[0], ahead[1] - origin[1]], share);
      aim.carry([
        Math.max(table.left, Math.min(status.behind_line ? table.head_spot[0] : table.right, to[0])),
        Math.max(table.top, Math.min(table.bottom, to[1]))
      ]);
    }

    /** @type {(way: Point, fine: boolean) => void} */
    function arrow(way, fine) {
      var haste = Math.min(MOST_HASTE, 1 + repeats);
      if (aim.carrying) return shift(way, fine ? 1 : UNITS * Math.min(3, haste));
      if (way[0]) return aim.turn(way[0] * DEGREES * (fine ? 0.1 : haste));
      var percent = Math.min(100, Math.round(stroke.power * 100) - way[1] * (fine ? 1 : PERCENT));
      // The least power is a step of its own, on the way up.
      if (percent / 100 >= Bande.gestures.LEAST_POWER) aim.pull(percent / 100);
      else aim.pull(way[1] < 0 ? Bande.gestures.LEAST_POWER : 0);
      aim.lock(true);
    }

    /** @type {(way: Point, fine: boolean) => void} */
    function spin(way, fine) {
      var step = fine ? SPIN / 5 : SPIN;
      aim.spin(stroke.spin_x + way[0] * step, stroke.spin_y + way[1] * step);
      Bande.speech.say(t("Hit point: {x} right, {y} up", {
        x: Math.round(stroke.spin_x * 100),
        y: Math.round(stroke.spin_y * 100)
      }));
    }

    function confirm() {
      if (repeats) return;
      if (aim.carrying) {
        aim.carry(held());
        aim.putDown();
      } else if (stroke.power) {
        aim.release();
      } else {
        Bande.dom.toast(t("Set the power first, with ↑."));
      }
    }

    /** @type {{[key: string]: (() => void) | undefined}} */
    var commands = {
      enter: confirm,
      " ": confirm,
      n: function () {
        if (aim.allowed(true)) aim.nextTarget();
      },
      m: function () {
        if (aim.status && aim.status.ball_in_hand) aim.carry(held());
        else Bande.dom.toast(t("You do not have ball in hand."));
      },
      e: function () {
        Bande.elevation.step(aim);
      },
      p: function () {
        if (aim.pocket === null) Bande.dom.toast(t("There is no pocket to call now."));
        else aim.call(ROUND[(ROUND.indexOf(aim.pocket) + 1) % ROUND.length]);
      }
    };

    function escape() {
      var idle = !stroke.power && !aim.carrying;
      pointer.forget();
      aim.cancel();
      if (idle) aim.lock(false);
    }

    addEventListener("keydown", function (event) {
      var key = (event.key || "").toLowerCase(), command = commands[key], way = ARROWS[key] || SPINS[key];
      var others = command === confirm ? "a, button, summary, " : "";
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
      if (/** @type {Element} */ (event.target).closest(others + TYPING)) return;
      if (key === "escape") return escape();
      if (!(command || way) || !aim.allowed()) return;
      event.preventDefault();
      // A pull under way keeps the power to itself, but the aim may still be turned.
      if (pointer.busy() && (command || (ARROWS[key] && way[1]))) return;
      // eslint-disable-next-line es-x/no-string-prototype-repeat
      repeats = event.repeat ? repeats + 1 : 0;
      // The focus follows, so that Enter shoots and a screen reader reads what the key has changed.
      Bande.dom.byId(ARROWS[key] && way[1] && !aim.carrying ? "power" : "dial").focus();
      if (command) command();
      else (ARROWS[key] ? arrow : spin)(way, event.shiftKey);
    });
  }

  return { attach: attach };
})();
