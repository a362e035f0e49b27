/** Plays a shot to its end and keeps it, so that it can be shown at any moment. */
Bande.physics = (function () {
  "use strict";

  /** @type {(balls: Balls, stroke: Stroke, diameter: number) => Playback} */
  function play(balls, stroke, diameter) {
    var clock = Bande.rollClock, placeOn = Bande.simulation.placeOn;
    var shot = Bande.simulation.start(balls, stroke, diameter), current = shot.lines.slice();
    /** The line that each ball follows from each of its waypoints on. */
    var legs = current.map(function (line) { return [line]; });
    /** @type {Waypoint[][]} */
    var paths = balls.map(function (place) { return place ? [{ time: 0, at: place }] : []; });

    while (shot.advance()) {
      for (var ball = 0; ball < current.length; ball++) {
        if (shot.lines[ball] === current[ball]) continue;
        var corner = /** @type {Point} */ (placeOn(current[ball], shot.now));
        paths[ball].push({ time: clock.seconds(shot.now), at: corner });
        current[ball] = shot.lines[ball];
        legs[ball].push(current[ball]);
      }
    }
    var result = shot.result();

    /** @param {number} seconds */
    function placesAt(seconds) {
      if (seconds >= result.seconds) return result.balls;
      if (seconds <= 0) return balls;
      var time = clock.fromSeconds(seconds);
      return paths.map(function (path, number) {
        var leg = 0;
        while (leg + 1 < path.length && path[leg + 1].time <= seconds) leg++;
        return placeOn(legs[number][leg], time);
      });
    }

    return { start: balls, result: result, impacts: shot.impacts, paths: paths, at: placesAt };
  }

  return { play: play };
})();
