/**
 * How each ball is turned. It follows from the shots alone, never from the frames drawn.
 * A numbered ball turns a little more or less than it should, so that it comes to rest with its number up.
 */
Bande.rolling = (function () {
  "use strict";

  /** @type {Turn} */
  var NONE = [1, 0, 0, 0];

  /** The turn `b`, then `a`. @param {Turn} a @param {Turn} b @returns {Turn} */
  function after(a, b) {
    return [
      a[0] * b[0] - a[1] * b[1] - a[2] * b[2] - a[3] * b[3],
      a[0] * b[1] + a[1] * b[0] + a[2] * b[3] - a[3] * b[2],
      a[0] * b[2] - a[1] * b[3] + a[2] * b[0] + a[3] * b[1],
      a[0] * b[3] + a[1] * b[2] - a[2] * b[1] + a[3] * b[0]
    ];
  }

  /** @param {Turn} turn @param {Spun} spun @param {number} diameter */
  function spin(turn, spun, diameter) {
    var way = Math.sqrt(spun[0] * spun[0] + spun[1] * spun[1] + spun[2] * spun[2]);
    if (!way) return turn;
    var sine = Math.sin(way / diameter) / way;
    return after([Math.cos(way / diameter), -spun[1] * sine, spun[0] * sine, -spun[2] * sine], turn);
  }

  /** On the classic table a ball simply rolls. @type {(playback: Playback, from: Waypoint, to: Waypoint) => Spun} */
  function spunBetween(playback, from, to) {
    return playback.spun ? playback.spun(from, to.time) : [to.at[0] - from.at[0], to.at[1] - from.at[1], 0];
  }

  /** A share of the shortest turn that undoes this one. @param {Turn} turn @param {number} share @returns {Turn} */
  function undoing(turn, share) {
    var sine = Math.sqrt(turn[1] * turn[1] + turn[2] * turn[2] + turn[3] * turn[3]);
    if (!sine) return NONE;
    var half = Math.atan(sine / turn[0]) * share, scale = -Math.sin(half) / sine;
    return [Math.cos(half), turn[1] * scale, turn[2] * scale, turn[3] * scale];
  }

  /** How a ball lies when set down: number up and nearly upright, no two alike. @param {number} number */
  function setDown(number) {
    var twist = 0.13 * Math.sin(number * 5.1);
    var tilt = number ? 0.09 : 0.25;
    /** @type {Spun} */
    var lean = [tilt * Math.cos(number * 2.4 + 0.5), tilt * Math.sin(number * 3.7 + 0.6), 0];
    return spin([Math.cos(twist), 0, 0, Math.sin(twist)], lean, 1);
  }

  /** As the viewer sees it. @param {number} number @param {Turn} rolled @param {boolean} turned */
  function seen(number, rolled, turned) {
    return after(turned ? [rolled[0], rolled[2], -rolled[1], rolled[3]] : rolled, setDown(number));
  }

  /** @param {TableGeometry} table */
  function create(table) {
    var diameter = table.diameter, near = table.unit / 2;
    /** @type {Playback | null} */
    var latest = null;
    /** By ball, its turn and the way that it has come at each waypoint. @type {{turn: Turn, way: number}[][]} */
    var stages = [];
    /** @type {boolean[]} */
    var potted = [];

    /** @param {number} number */
    function isPlain(number) {
      return !number || !table.pockets.length;
    }

    /**
     * A ball without a number lies as the latest shot left it, or found it if that was undone. Anywhere else it was set down.
     * @param {number} number @param {Point} at
     */
    function atRest(number, at) {
      var path = latest && isPlain(number) ? latest.paths[number] : [];
      var last = path.length - 1;
      if (last < 0) return NONE;
      if (Bande.pen.distance(path[last].at, at) < near) return stages[number][last].turn;
      return Bande.pen.distance(path[0].at, at) < near ? stages[number][0].turn : NONE;
    }

    /** @param {Playback} playback */
    function follow(playback) {
      if (playback === latest) return;
      stages = playback.paths.map(function (path, number) {
        var turn = NONE, way = 0;
        return path.map(function (waypoint, index) {
          turn = index ? spin(turn, spunBetween(playback, path[index - 1], waypoint), diameter) : atRest(number, waypoint.at);
          if (index) way += Bande.pen.distance(path[index - 1].at, waypoint.at);
          return { turn: turn, way: way };
        });
      });
      potted = [];
      playback.impacts.forEach(function (impact) {
        if (impact.kind === "pocket") potted[impact.ball] = true;
      });
      latest = playback;
    }

    /** @param {Playback} playback @param {number} number @param {number} time @param {Point} at */
    function inShot(playback, number, time, at) {
      follow(playback);
      var path = playback.paths[number];
      var index = path.length - 1, end = stages[number][index];
      while (index > 0 && path[index].time > time) index--;
      var stage = stages[number][index];
      var turn = spin(stage.turn, spunBetween(playback, path[index], { time: time, at: at }), diameter);
      if (isPlain(number) || potted[number]) return turn;
      // Spread over the whole way, the correction is too slow to be seen.
      var way = stage.way + Bande.pen.distance(path[index].at, at);
      return way < end.way ? after(turn, undoing(end.turn, way / end.way)) : NONE;
    }

    return { atRest: atRest, inShot: inShot };
  }

  return { create: create, seen: seen };
})();
