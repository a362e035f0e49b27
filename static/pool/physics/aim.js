/** The aim line, cut from the very shot that the stroke would play. */
Bande.aim = (function () {
  "use strict";

  /** In diameters: enough to read an angle and see draw bend the path, too short to play the shot for you. */
  var CUE_STRETCH = 7, TARGET_STRETCH = 5;

  /** @type {(path: Waypoint[], from: number, until: number) => Point[]} */
  function between(path, from, until) {
    return path
      .filter(function (waypoint) { return waypoint.time >= from && waypoint.time <= until; })
      .map(function (waypoint) { return waypoint.at; });
  }

  /**
   * The ball's path from this time to its next impact, at most this long; empty if it hardly moves.
   * @type {(playback: Playback, ball: number, from: number, length: number) => Point[]}
   */
  function stretch(playback, ball, from, length) {
    var next = playback.impacts.filter(function (impact) {
      var involved = impact.ball === ball || (impact.kind === "ball" && impact.other === ball);
      return involved && impact.time > from;
    })[0];
    var points = between(playback.paths[ball], from, next ? next.time : Infinity), kept = points.slice(0, 1);
    for (var i = 1; i < points.length && length > 0; i++) {
      var last = kept[kept.length - 1], dx = points[i][0] - last[0], dy = points[i][1] - last[1];
      var step = Math.sqrt(dx * dx + dy * dy), share = Math.min(1, length / step);
      if (step < 0.01) continue;
      kept.push([last[0] + dx * share, last[1] + dy * share]);
      length -= step;
    }
    return kept.length > 1 ? kept : [];
  }

  /** @type {(balls: Balls, stroke: Stroke, diameter: number) => AimPreview} */
  function preview(balls, stroke, diameter) {
    var playback = Bande.physics.play(balls, stroke, diameter), first = playback.impacts[0];
    var contact = first ? first.time : Infinity, target = first && first.kind === "ball" ? first.other : null;
    var approach = between(playback.paths[0], 0, contact);
    return {
      approach: approach,
      ghost: approach[approach.length - 1],
      target: target,
      cueRebound: stretch(playback, 0, contact, CUE_STRETCH * diameter),
      targetPath: target === null ? [] : stretch(playback, target, contact, TARGET_STRETCH * diameter)
    };
  }

  return { preview: preview };
})();
