/** Where each ball of a frame is, how it is turned and how far it has sunk. */
Bande.poses = (function () {
  "use strict";

  var SINK_SECONDS = 0.33;

  /** @param {TableGeometry} table */
  function create(table) {
    var rolling = Bande.rolling.create(table);

    /** @param {Balls} balls */
    function atRest(balls) {
      /** @type {BallPose[]} */
      var poses = [];
      balls.forEach(function (at, number) {
        if (at) poses.push({ number: number, at: at, rolled: rolling.atRest(number, at), sunk: 0 });
      });
      return poses;
    }

    /** Sinking balls come first, so that the others are drawn over them. @param {SceneShot} shot */
    function inShot(shot) {
      var playback = shot.playback;
      var time = Math.max(0, shot.time);
      /** @type {BallPose[]} */
      var poses = [];

      /** @param {number} number @param {Point} at @param {number} sunk */
      function add(number, at, sunk) {
        var rolled = rolling.inShot(playback, number, time, at);
        poses.push({ number: number, at: at, rolled: rolled, sunk: sunk });
      }

      var balls = playback.at(time);
      playback.impacts.forEach(function (impact) {
        var share = Math.max(0, time - impact.time) / SINK_SECONDS;
        if (impact.kind !== "pocket" || balls[impact.ball] || share >= 1) return;
        var path = playback.paths[impact.ball];
        var edge = path[path.length - 1].at;
        var hole = table.pockets[impact.other || 0].hole;
        // The faster it came, the sooner it reaches the middle.
        var slide = 1 - Math.pow(1 - share, 2 + 14 * impact.strength);
        add(impact.ball, Bande.pen.between(edge, hole, slide), Math.pow(share, 1.4));
      });
      balls.forEach(function (at, number) {
        if (at) add(number, at, 0);
      });
      return poses;
    }

    return { atRest: atRest, inShot: inShot };
  }

  return { create: create };
})();
