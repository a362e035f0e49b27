/** What a press on the table means: drawing the cue back, the slingshot, or moving the cue ball. */
Bande.gestures = (function () {
  "use strict";

  // In CSS pixels, as hands do not scale with the table. Within the slack, letting go does not shoot.
  var MOUSE = { slack: 6, reach: 200, grip: 12 };
  var FINGER = { slack: 14, reach: 140, grip: 26 };
  var LEAST_POWER = 0.02;

  /**
   * Rises gently at first, which leaves more of the way for soft shots.
   * @param {number} pulled @param {typeof MOUSE} hand
   */
  function power(pulled, hand) {
    var share = Math.min(1, (pulled - hand.slack) / hand.reach);
    return share > 0 ? Math.max(LEAST_POWER, (share + share * share) / 2) : 0;
  }

  /** @type {(a: Point, b: Point) => number} */
  function distance(a, b) {
    return Math.sqrt(Math.pow(a[0] - b[0], 2) + Math.pow(a[1] - b[1], 2));
  }

  /** @param {Scene} scene @param {Aim} aim */
  function create(scene, aim) {
    /** @param {Point} at */
    function onTable(at) {
      return scene.toTable(at[0], at[1]);
    }

    function cueBall() {
      return /** @type {Point} */ (aim.status && aim.status.balls[0]);
    }

    /** @param {Point} at @param {boolean} mouse */
    function grips(at, mouse) {
      if (!aim.status || !aim.status.ball_in_hand) return false;
      return distance(onTable(at), cueBall()) < aim.status.diameter * 0.75 ||
        distance(at, scene.toClient(cueBall())) < (mouse ? MOUSE : FINGER).grip;
    }

    /** @param {Point} at */
    function hover(at) {
      var spot = onTable(at);
      if (aim.carrying) aim.carry(spot);
      else if (!grips(at, true)) aim.point(spot[0] - cueBall()[0], spot[1] - cueBall()[1]);
    }

    /** @type {(move: Gesture["move"]) => Gesture} */
    function stroke(move) {
      return { move: move, end: aim.release, cancel: aim.cancel };
    }

    /** The direction is locked; only the way back along the cue counts. @param {Point} start */
    function drawBack(start) {
      hover(start);
      var from = onTable(start);
      var scale = distance(scene.toClient([0, 0]), scene.toClient([1, 0]));
      return stroke(function (at) {
        var to = onTable(at);
        var back = (from[0] - to[0]) * aim.stroke.dx + (from[1] - to[1]) * aim.stroke.dy;
        aim.pull(power(back * scale, MOUSE));
      });
    }

    /** @param {Point} start */
    function slingshot(start) {
      var from = onTable(start);
      return stroke(function (at) {
        var to = onTable(at), strength = power(distance(start, at), FINGER);
        if (strength) aim.point(from[0] - to[0], from[1] - to[1]);
        aim.pull(strength);
      });
    }

    /** @param {Point} start @param {boolean} mouse @returns {Gesture} */
    function carry(start, mouse) {
      var pickingUp = !aim.carrying, moved = false;
      var from = onTable(start), origin = pickingUp ? cueBall() : from;
      aim.carry(origin);

      function cancel() {
        if (pickingUp) aim.cancel();
        else aim.carry(null);
      }

      return {
        move: function (at) {
          var to = onTable(at);
          moved = moved || distance(start, at) > MOUSE.slack;
          aim.carry([origin[0] + to[0] - from[0], origin[1] + to[1] - from[1]]);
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
      return mouse ? drawBack(at) : slingshot(at);
    }

    return { press: press, hover: hover, grips: grips };
  }

  return { create: create };
})();
