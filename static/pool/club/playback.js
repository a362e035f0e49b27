/** Plays a shot on a club table to its end and keeps it, so that it can be shown at any moment. */
Bande.clubPlayback = (function () {
  "use strict";

  /** So short a piece of a curve looks straight, and a ball turns about one axis in it. */
  var PIECE_SECONDS = 0.04;
  /** In metres a second. */
  var SLOW = 0.6;

  /**
   * How far the ball's surface has turned since the stretch began.
   * @type {(way: Stretch, time: number, fading: number) => Spun}
   */
  function spunOn(way, time, fading) {
    var t = time - way.start, gain = 0.5 * way.phase * t, spinning = Math.min(t, Math.abs(way.side) / fading);
    var side = (Math.abs(way.side) - 0.5 * fading * spinning) * spinning;
    return [(way.sx + gain * way.ax) * t, (way.sy + gain * way.ay) * t, way.side < 0 ? -side : side];
  }

  /** @type {(ways: Stretch[], end: number, fading: number) => Waypoint[]} */
  function path(ways, end, fading) {
    /** @type {Waypoint[]} */
    var points = [];
    ways.forEach(function (way, index) {
      var until = index + 1 < ways.length ? ways[index + 1].start : end, time = way.start;
      var curved = way.phase === Bande.clubMotion.SLIDING ? until : way.start + Math.abs(way.side) / fading;
      if (until <= time && index + 1 < ways.length) return;
      do {
        points.push({ time: time, at: Bande.clubMotion.placeAt(way, time), way: way });
        time += PIECE_SECONDS;
      } while (time - PIECE_SECONDS < curved && time < until);
    });
    // It may still be spinning on the spot, and ends as it is when the last ball stops.
    var last = points[points.length - 1];
    if (last && last.time < end && ways[ways.length - 1].side) points.push({ time: end, at: last.at, way: last.way });
    return points;
  }

  /** From when on no ball is faster than a slow roll. @param {Stretch[][]} history */
  function slowFrom(history) {
    var from = 0;
    history.forEach(function (ways) {
      ways.slice(0, -1).forEach(function (way, index) {
        var speed = Math.sqrt(way.vx * way.vx + way.vy * way.vy), end = ways[index + 1].start;
        var braking = Math.sqrt(way.ax * way.ax + way.ay * way.ay);
        if (speed > SLOW) from = Math.max(from, Math.min(end, way.start + (speed - SLOW) / braking));
      });
    });
    return from;
  }

  /** @type {(balls: Balls, stroke: Stroke, table: ClubTable) => Playback} */
  function play(balls, stroke, table) {
    var shot = Bande.clubSimulation.begin(balls, stroke, table), fading = table.materials.fading;
    while (shot.advance());
    var result = shot.result(), history = shot.history;

    /** @param {number} seconds */
    function placesAt(seconds) {
      if (seconds >= result.seconds) return result.balls;
      if (seconds <= 0) return balls;
      return history.map(function (ways, number) {
        var index = ways.length - 1;
        while (index > 0 && ways[index].start > seconds) index--;
        var isGone = !result.balls[number] && index === ways.length - 1;
        return isGone ? null : Bande.clubMotion.placeAt(ways[index], seconds);
      });
    }

    return {
      start: balls,
      result: result,
      impacts: shot.impacts,
      paths: history.map(function (ways) { return path(ways, result.seconds, fading); }),
      slowFrom: slowFrom(history),
      at: placesAt,
      spun: function (from, time) {
        var way = /** @type {Stretch} */ (from.way), before = spunOn(way, from.time, fading);
        var after = spunOn(way, Math.min(time, result.seconds), fading);
        return [after[0] - before[0], after[1] - before[1], after[2] - before[2]];
      }
    };
  }

  return { play: play };
})();
