/** The first hit on touching balls, as one impact: see game/pool/rules/physics/cluster.py. */
Bande.cluster = (function () {
  "use strict";

  var TOUCHING = 0.25, TRAVEL = 0.2, STIFFNESS = 0.03, MOST_MICRO_STEPS = 200;

  /** @type {(a: Point | null, b: Point | null, diameter: number) => boolean} */
  function touch(a, b, diameter) {
    return a !== null && b !== null && Bande.geometry.closerThan(a, b, diameter + TOUCHING);
  }

  /**
   * The numbers of the cue ball and of every ball joined to it by a chain of touches, in order.
   * @type {(places: Balls, diameter: number) => number[]}
   */
  function touchingCue(places, diameter) {
    var found = [0];
    for (var i = 0; i < found.length; i++) {
      for (var ball = 1; ball < places.length; ball++) {
        if (found.indexOf(ball) < 0 && touch(places[found[i]], places[ball], diameter)) found.push(ball);
      }
    }
    return found.sort(function (a, b) { return a - b; });
  }

  /**
   * The velocities of the balls at these places after the first has run into the others.
   * @type {(places: Point[], cueVx: number, cueVy: number, diameter: number) => Point[]}
   */
  function scatter(places, cueVx, cueVy, diameter) {
    var speed = Math.sqrt(cueVx * cueVx + cueVy * cueVy), energy = 0;
    var velocities = places.map(function (_, i) { return i ? [0, 0] : [cueVx / speed, cueVy / speed]; });
    /** @type {{a: number[], b: number[], nx: number, ny: number, squeeze: number}[]} */
    var springs = [];
    places.forEach(function (place, i) {
      for (var j = i + 1; j < places.length; j++) {
        if (!touch(place, places[j], diameter)) continue;
        var dx = places[j][0] - place[0], dy = places[j][1] - place[1];
        var apart = Math.sqrt(dx * dx + dy * dy), a = velocities[i], b = velocities[j];
        springs.push({ a: a, b: b, nx: dx / apart, ny: dy / apart, squeeze: -Math.max(0, apart - diameter) });
      }
    });

    function microStep() {
      var pressed = springs.filter(function (s) {
        s.squeeze += ((s.a[0] - s.b[0]) * s.nx + (s.a[1] - s.b[1]) * s.ny) * TRAVEL;
        return s.squeeze > 0;
      });
      pressed.forEach(function (s) {
        var push = STIFFNESS * s.squeeze * Math.sqrt(s.squeeze);
        s.a[0] -= push * s.nx;
        s.a[1] -= push * s.ny;
        s.b[0] += push * s.nx;
        s.b[1] += push * s.ny;
      });
      return pressed.length > 0;
    }

    var steps = 0;
    while (steps < MOST_MICRO_STEPS && microStep()) steps++;
    velocities.forEach(function (v) { energy += v[0] * v[0] + v[1] * v[1]; });
    var scale = speed / Math.sqrt(energy);
    return velocities.map(function (v) { return [v[0] * scale, v[1] * scale]; });
  }

  return { touchingCue: touchingCue, scatter: scatter };
})();
