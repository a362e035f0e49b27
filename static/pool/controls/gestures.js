/** What a press on the table means: aiming, drawing back, the slingshot, a call, or moving the cue ball. */
Bande.gestures = (function () {
  "use strict";

  // In CSS pixels, as hands do not scale with the table. Within the slack, letting go does not shoot.
  var MOUSE = { slack: 6, reach: 200, grip: 12 };
  var FINGER = { slack: 14, reach: 140, grip: 26 };
  /** A finger on the aim line's ring that moves further than this is steering, not tapping. */
  var TREMOR = 3;
  var LEAST_POWER = 0.02;

  /**
   * Rises gently at first, which leaves more of the way for soft shots.
   * @param {number} pulled @param {typeof MOUSE} hand
   */
  function power(pulled, hand) {
    var share = Math.min(1, (pulled - hand.slack) / hand.reach);
    return share > 0 ? Math.max(LEAST_POWER, (share + share * share) / 2) : 0;
  }

  /** @param {Scene} scene @param {Aim} aim */
  function create(scene, aim) {
    var distance = Bande.pen.distance;

    /** @param {Point} at */
    function onTable(at) {
      return scene.toTable(at[0], at[1]);
    }

    function status() {
      return /** @type {PoolStatus} */ (aim.status);
    }

    function cueBall() {
      return /** @type {Point} */ (status().balls[status().cue_ball]);
    }

    /** @type {(at: Point, spot: Point, radius: number, mouse: boolean) => boolean} */
    function touches(at, spot, radius, mouse) {
      return distance(onTable(at), spot) < radius ||
        distance(at, scene.toClient(spot)) < (mouse ? MOUSE : FINGER).grip;
    }

    /** @param {Point} at @param {boolean} mouse */
    function grips(at, mouse) {
      return status().ball_in_hand && touches(at, cueBall(), status().diameter * 0.75, mouse);
    }

    /** The pocket that a click here would call, or -1. @param {Point} at @param {boolean} mouse */
    function callable(at, mouse) {
      return Bande.equipment.tableOf(status()).pockets.map(function (pocket) {
        return aim.pocket !== null && touches(at, pocket.hole, pocket.radius * 1.4, mouse);
      }).indexOf(true);
    }

    /** @param {Point} spot */
    function pointAt(spot) {
      aim.point(spot[0] - cueBall()[0], spot[1] - cueBall()[1]);
    }

    /** @param {Point} at */
    function hover(at) {
      if (aim.carrying) aim.carry(onTable(at));
      else if (!aim.locked && !grips(at, true)) pointAt(onTable(at));
    }

    /**
     * A press that may become a shot. One that never leaves its spot is a click or a tap.
     * @type {(start: Point, mouse: boolean, slack: number, move: Gesture["move"]) => Gesture}
     */
    function stroke(start, mouse, slack, move) {
      var moved = false, drawn = false;
      aim.pull(0);
      return {
        move: function (at) {
          moved = moved || distance(start, at) > slack;
          move(at);
          drawn = drawn || aim.stroke.power > 0;
        },
        end: function () {
          var pocket = callable(start, mouse);
          if (moved && mouse && !drawn) Bande.dom.toast(Bande.page.t("To shoot, pull back along the cue."));
          if (moved) return aim.release();
          if (pocket >= 0) return aim.call(pocket);
          aim.lock(mouse && !aim.locked);
          pointAt(onTable(start));
        },
        cancel: aim.cancel
      };
    }

    /** The direction stays; only the way back along the cue counts. @param {Point} start */
    function drawBack(start) {
      hover(start);
      var from = onTable(start);
      return stroke(start, true, MOUSE.slack, function (at) {
        var to = onTable(at);
        var back = (from[0] - to[0]) * aim.stroke.dx + (from[1] - to[1]) * aim.stroke.dy;
        aim.pull(power(scene.toClientLength(1) * back, MOUSE));
      });
    }

    /** Called off, it gives back the aim that it found. @param {Point} start */
    function slingshot(start) {
      var from = onTable(start), restore = aim.point.bind(null, aim.stroke.dx, aim.stroke.dy);
      var gesture = stroke(start, false, FINGER.slack, function (at) {
        var to = onTable(at), strength = power(distance(start, at), FINGER);
        if (strength) aim.point(from[0] - to[0], from[1] - to[1]);
        else restore();
        aim.pull(strength);
      });
      gesture.cancel = function () {
        restore();
        aim.cancel();
      };
      return gesture;
    }

    /** What is dragged must not jump to the finger. @type {(origin: Point, a: Point, b: Point) => Point} */
    function dragged(origin, start, at) {
      var from = onTable(start), to = onTable(at);
      return [origin[0] + to[0] - from[0], origin[1] + to[1] - from[1]];
    }

    /** Dragging the aim line's ring only aims. @type {(start: Point, ring: Point) => Gesture} */
    function steer(start, ring) {
      return stroke(start, false, TREMOR, function (at) {
        pointAt(dragged(ring, start, at));
      });
    }

    /** @param {Point} start @param {boolean} mouse @returns {Gesture} */
    function carry(start, mouse) {
      var pickingUp = !aim.carrying, moved = false, origin = pickingUp ? cueBall() : onTable(start);
      aim.carry(origin);

      function cancel() {
        if (pickingUp) aim.cancel();
        else aim.carry(null);
      }

      return {
        move: function (at) {
          moved = moved || distance(start, at) > MOUSE.slack;
          aim.carry(dragged(origin, start, at));
        },
        end: function () {
          // A click on the cue ball leaves it with the mouse until the next one.
          if (moved || !pickingUp) aim.putDown();
          if (aim.carrying && !mouse) cancel();
        },
        cancel: cancel
      };
    }

    /** @param {Point} at @param {boolean} mouse */
    function press(at, mouse) {
      if (aim.carrying || grips(at, mouse)) return carry(at, mouse);
      if (mouse) return drawBack(at);
      var ring = Bande.guide.line(status(), aim.stroke).preview.ghost;
      // Close to the cue ball, the press is more likely meant as a slingshot from there.
      var onRing = status().guide !== "none" && touches(at, ring, 0, false) && !touches(at, cueBall(), 0, false);
      return onRing ? steer(at, ring) : slingshot(at);
    }

    return { press: press, hover: hover, grips: grips, callable: callable };
  }

  return { LEAST_POWER: LEAST_POWER, create: create };
})();
