/** The cue ball's spin: see game/pool/rules/physics/spin.py. */
Bande.cueSpin = (function () {
  "use strict";

  var CURVE_NUDGES = 30, CURVE_STEPS = 8, CURVE_HALF_TURN = 0.0018;
  var GRIP_NUDGES = 12, GRIP_STEPS = 5, FOLLOW = 0.4, DRAW = 0.55;
  var RAIL_THROW = 0.35, KEPT_OFF_CUSHION = 0.5;

  /** @param {Stroke} stroke */
  function create(stroke) {
    var clock = Bande.rollClock, side = stroke.spin_x, top = stroke.spin_y, nudges = CURVE_NUDGES;
    /** @type {CueSpin} */
    var spin = {
      due: side ? clock.stepsAfter(0, CURVE_STEPS) : Infinity,
      grip: null,

      nudge: function (vx, vy) {
        var grip = spin.grip;
        nudges -= 1;
        if (nudges) spin.due = clock.stepsAfter(spin.due, grip ? GRIP_STEPS : CURVE_STEPS);
        else spin.endNudges();
        if (grip) return [vx + grip[0], vy + grip[1]];
        var half = CURVE_HALF_TURN * side;
        var cos = (1 - half * half) / (1 + half * half), sin = 2 * half / (1 + half * half);
        return [vx * cos - vy * sin, vy * cos + vx * sin];
      },

      endNudges: function () {
        spin.due = Infinity;
        spin.grip = null;
      },

      hitFirstBall: function (now, lostX, lostY) {
        spin.endNudges();
        if (!top) return;
        var share = top * (top > 0 ? FOLLOW : DRAW * clock.pace(now)) / GRIP_NUDGES;
        spin.grip = [lostX * share, lostY * share];
        nudges = GRIP_NUDGES;
        spin.due = clock.stepsAfter(now, 1);
      },

      railThrow: function (before, after, normal) {
        if (!side) return after;
        var push = -(before[0] * normal[0] + before[1] * normal[1]) * RAIL_THROW * side;
        var vx = after[0] + push * normal[1], vy = after[1] - push * normal[0];
        var gain = (vx * vx + vy * vy) / (before[0] * before[0] + before[1] * before[1]);
        return gain > 1 ? [vx / Math.sqrt(gain), vy / Math.sqrt(gain)] : [vx, vy];
      },

      hitCushion: function () {
        side *= KEPT_OFF_CUSHION;
        top *= KEPT_OFF_CUSHION;
        if (!spin.grip) spin.endNudges();
      }
    };
    return spin;
  }

  return { create: create };
})();
