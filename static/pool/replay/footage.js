/** A stored shot in motion. What was stored always wins over what today's physics makes of the stroke. */
Bande.footage = (function () {
  "use strict";

  var GLIDE_SECONDS = 1.4;
  /** In the picture's units; less than shows on any screen. */
  var TOLERANCE = 0.25;

  /** @type {(played: ShotResult, stored: ShotResult, unit: number) => boolean} */
  function agrees(played, stored, unit) {
    return played.pocketed.join() === stored.pocketed.join() && stored.balls.every(function (at, ball) {
      var other = played.balls[ball];
      return at && other ? Bande.geometry.closerThan(at, other, TOLERANCE * unit) : at === other;
    });
  }

  /** Each ball goes straight to where it came to rest, or to its pocket. @type {typeof of} */
  function glide(shot, equipment) {
    var stored = shot.result, pockets = equipment.table.pockets;
    /** @type {Waypoint[][]} */
    var paths = shot.start.map(function (at, ball) {
      return at ? [{ time: 0, at: at }, { time: GLIDE_SECONDS, at: stored.balls[ball] || at }] : [];
    });
    /** @type {Impact[]} */
    var impacts = stored.pocketed.map(function (pot, order) {
      var time = GLIDE_SECONDS * (0.6 + (0.4 * order) / stored.pocketed.length);
      paths[pot[0]][1] = { time: time, at: pockets[pot[1]].hole };
      return { time: time, kind: "pocket", ball: pot[0], other: pot[1], strength: 0.2 };
    });
    return {
      glides: true,
      start: shot.start,
      result: Bande.amend(stored, { seconds: GLIDE_SECONDS }),
      impacts: impacts,
      paths: paths,
      at: function (seconds) {
        return paths.map(function (path, ball) {
          if (!path.length || seconds >= path[1].time) return stored.balls[ball];
          var share = Math.max(0, seconds) / path[1].time;
          return Bande.pen.between(path[0].at, path[1].at, share * (2 - share));
        });
      }
    };
  }

  /** @param {RecordedShot} shot @param {Equipment} equipment @returns {Footage} */
  function of(shot, equipment) {
    var playback = equipment.play(shot.start, shot.stroke);
    return agrees(playback.result, shot.result, equipment.table.unit) ? playback : glide(shot, equipment);
  }

  return { of: of };
})();
