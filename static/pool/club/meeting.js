/** When a point on a parabola reaches a circle or a line, as in game/pool/rules/club/meeting.py. */
Bande.clubMeeting = (function () {
  "use strict";

  var TOUCHING = 1e-11, MOST_STEPS = 100, BEHIND = -2e-4;

  /**
   * @type {(x: number, y: number, vx: number, vy: number, ax: number, ay: number, radius: number,
   *   until: number) => number}
   */
  function circle(x, y, vx, vy, ax, ay, radius, until) {
    var c0 = Math.max(0, x * x + y * y - radius * radius), c1 = 2 * (x * vx + y * vy);
    var c2 = vx * vx + vy * vy + x * ax + y * ay, c3 = vx * ax + vy * ay, c4 = 0.25 * (ax * ax + ay * ay);
    var flattest = Math.min(c4 > 0 ? -0.25 * c3 / c4 : 0, until), t = 0, value = c0, slope = c1;
    for (var step = 0; step < MOST_STEPS; step++) {
      if (value <= TOUCHING) {
        if (slope < 0) return t;
        value = TOUCHING;
      }
      var at = Math.max(flattest, t), bend = (6 * c4 * at + 3 * c3) * at + c2;
      var room = slope * slope - 4 * bend * value;
      if (room < 0 || (slope >= 0 && bend >= 0)) return Infinity;
      t += slope < 0 ? 2 * value / (Math.sqrt(room) - slope) : (slope + Math.sqrt(room)) / (-2 * bend);
      if (t > until) return Infinity;
      value = (((c4 * t + c3) * t + c2) * t + c1) * t + c0;
      slope = ((4 * c4 * t + 3 * c3) * t + 2 * c2) * t + c1;
    }
    return t;
  }

  /** @type {(gap: number, closing: number, gaining: number) => number} */
  function line(gap, closing, gaining) {
    var comesOut = closing < 0 && closing * closing + 2 * gaining * gap >= 0;
    if (BEHIND < gap && gap < 0 && !comesOut) gap = 0;
    var room = closing * closing + 2 * gaining * gap;
    if (room < 0) return Infinity;
    if (closing > 0) return gap >= 0 ? 2 * gap / (closing + Math.sqrt(room)) : Infinity;
    return gaining > 0 ? (Math.sqrt(room) - closing) / gaining : Infinity;
  }

  return { circle: circle, line: line };
})();
