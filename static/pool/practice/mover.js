/** Moving balls: by dragging or clicking on the table, from the row of all balls, and by keyboard. */
Bande.mover = (function () {
  "use strict";

  var t = Bande.page.t, byId = Bande.dom.byId, distance = Bande.pen.distance;
  // In CSS pixels.
  var MOUSE_GRIP = 12, FINGER_GRIP = 26, SLACK = 6;
  // In the picture's units. A ball held up to SLIDE beyond a cushion slides along it.
  var STEP = 10, FINE_STEP = 1, SLIDE = 30;
  /** @type {Record<string, Point>} */
  var ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

  /** The nearest point that far inside the cushions. @type {(table: TableGeometry, spot: Point, margin: number) => Point} */
  function within(table, spot, margin) {
    return [
      Math.min(table.right - margin, Math.max(table.left + margin, spot[0])),
      Math.min(table.bottom - margin, Math.max(table.top + margin, spot[1]))
    ];
  }

  /**
   * @param {Practice} practice @param {Scene} scene @param {Pointer} pointer
   * @returns {(event: KeyboardEvent) => boolean} Acts on a key; false if it means nothing here.
   */
  function attach(practice, scene, pointer) {
    var surface = byId("cloth"), table = practice.table, radius = table.diameter / 2;

    /** The nearest ball within reach, or -1. @param {Point} at On the screen. @param {boolean} mouse */
    function under(at, mouse) {
      var reach = Math.max(scene.toClientLength(radius), mouse ? MOUSE_GRIP : FINGER_GRIP), nearest = -1;
      practice.steps.current().balls.forEach(function (spot, ball) {
        var away = spot ? distance(scene.toClient(spot), at) : Infinity;
        if (away > reach) return;
        reach = away;
        nearest = ball;
      });
      return nearest;
    }

    /** @param {Point} at On the screen. */
    function carry(at) {
      var spot = scene.toTable(at[0], at[1]), inside = within(table, spot, radius);
      var target = distance(spot, inside) < SLIDE * table.unit ? inside : within(table, spot, -radius);
      if (practice.held) practice.hold(practice.held.ball, target);
    }

    function putDown() {
      var problem = practice.putDown();
      if (problem) Bande.dom.toast(Bande.practiceBoard.problem(problem));
    }

    pointer.listen(surface, function (start, mouse) {
      var ball = under(start, mouse), spot = practice.steps.current().balls[ball];
      // A finger cannot hover: on a ball it means that ball, not a spot for the one chosen before.
      var gripped = spot && !(practice.held && mouse) ? scene.toClient(spot) : null, placing = !gripped;
      var origin = gripped || start;
      if (gripped) practice.hold(ball);
      else if (practice.held) carry(start);
      else Bande.dom.toast(t("Choose a ball first."));
      return practice.held && {
        harmless: true,
        move: function (at) {
          placing = placing || distance(start, at) > SLACK;
          if (placing) carry([origin[0] + at[0] - start[0], origin[1] + at[1] - start[1]]);
        },
        end: function () {
          // A mere click on a ball leaves it in hand until the next one.
          if (!placing) return;
          putDown();
          if (practice.held) practice.letGo();
        },
        cancel: practice.letGo
      };
    });

    surface.addEventListener("pointermove", function (event) {
      if (pointer.busy() || event.pointerType !== "mouse") return;
      carry(Bande.pointer.position(event));
      surface.classList.toggle("over-ball", under(Bande.pointer.position(event), true) >= 0);
    });

    byId("picker").addEventListener("click", function (event) {
      var button = /** @type {Element} */ (event.target).closest("button");
      if (!button) return;
      if (practice.held && practice.held.ball === Number(button.value)) putDown();
      else practice.hold(Number(button.value));
    });

    /** The arrows go by the screen, which may show the table turned. */
    function nudge(/** @type {HeldBall} */ held, /** @type {Point} */ way, /** @type {number} */ units) {
      var from = scene.toClient(held.at), ahead = scene.toTable(from[0] + way[0], from[1] + way[1]);
      var to = within(table, Bande.pen.between(held.at, ahead, (units * table.unit) / distance(held.at, ahead)), radius);
      practice.hold(held.ball, to);
      var problem = practice.held && practice.held.problem;
      Bande.speech.say(problem ? Bande.practiceBoard.problem(problem) : Bande.words.spot(practice.status, to).join(", "));
    }

    return function (event) {
      var held = practice.held, key = event.key;
      if (!held) return false;
      if (ARROWS[key]) nudge(held, ARROWS[key], event.shiftKey ? FINE_STEP : STEP);
      else if (key === "Enter") putDown();
      else if (key === "Escape") practice.letGo();
      else if (key !== "Delete" && key !== "Backspace") return false;
      else if (held.ball && table.pockets.length) practice.takeOff();
      else Bande.dom.toast(t("This ball stays on the table."));
      return true;
    };
  }

  return { attach: attach };
})();
