/** The aim line, cut from the very shot that the stroke would play. */
Bande.aim = (function () {
  "use strict";

  /**
   * In diameters, for the cue ball and its target: enough to read an angle and see spin bend the path, too
   * short to play the shot for you. A real ball's curve takes longer to show.
   */
  var CLASSIC = [7, 5], CLUB = [14, 7], SHORT = [1.5, 1.5];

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
      if (step < 1e-6) continue;
      kept.push([last[0] + dx * share, last[1] + dy * share]);
      length -= step;
    }
    return kept.length > 1 ? kept : [];
  }

  /** @type {(balls: Balls, stroke: Stroke, equipment: Equipment, short?: boolean) => AimPreview} */
  function preview(balls, stroke, equipment, short) {
    var playback = equipment.play(balls, stroke), first = playback.impacts[0], diameter = equipment.table.diameter;
    var lengths = short ? SHORT : equipment.isClub ? CLUB : CLASSIC;
    var contact = first ? first.time : Infinity, cue = stroke.cue || 0;
    var target = first && first.kind === "ball" ? first.ball + Number(first.other) - cue : null;
    var approach = between(playback.paths[cue], 0, contact);
    return {
      approach: approach,
      ghost: approach[approach.length - 1],
      target: target,
      cueRebound: stretch(playback, cue, contact, lengths[0] * diameter),
      targetPath: target === null ? [] : stretch(playback, target, contact, lengths[1] * diameter)
    };
  }

  return { preview: preview };
})();
