/** The coach's shot as a page shows it: played through, drawn on the table, and as a hit point with its power. */
Bande.lesson = (function () {
  "use strict";

  /** How far a pocket's jaws reach, in diameters. */
  var JAWS = 1.5;

  /** @param {number} share */
  function percent(share) {
    return Bande.page.t("{percent} %", { percent: Math.round(share * 100) });
  }

  /** Without the points that hardly differ, which would turn an arrow's head. @type {(path: Waypoint[], least: number) => Point[]} */
  function polyline(path, least) {
    return path.reduce(function (points, waypoint) {
      var last = points[points.length - 1];
      return last && Bande.geometry.closerThan(last, waypoint.at, least) ? points : points.concat([waypoint.at]);
    }, /** @type {Point[]} */ ([]));
  }

  /**
   * Of a break, or of the balls that merely get in the way, the paths would only confuse.
   * @type {(advice: Advice, playback: Playback) => number[]}
   */
  function ballsThatMatter(advice, playback) {
    var first = playback.result.first_hit;
    if (first === null || advice.intent === "break" || advice.intent === "point") return [];
    return advice.ball === null || advice.ball === first ? [first] : [first, advice.ball];
  }

  /** In carom the point is all, and a break ends at the rack. @type {(advice: Advice, playback: Playback, cue: number) => number} */
  function lastMoment(advice, playback, cue) {
    var hits = playback.impacts.filter(function (impact) {
      return impact.kind === "ball" && (impact.ball === cue || impact.other === cue);
    });
    var second = hits.filter(function (hit) {
      return hit.ball + Number(hit.other) - cue !== playback.result.first_hit;
    })[0];
    var end = advice.intent === "point" ? second : advice.intent === "break" ? hits[0] : null;
    return end ? end.time : Infinity;
  }

  /** @type {(advice: Advice, balls: Balls, equipment: Equipment) => Lesson} */
  function of(advice, balls, equipment) {
    var cue = advice.stroke.cue || 0, start = balls.slice(), least = equipment.table.unit;
    if (advice.spot) start[cue] = advice.spot;
    var playback = equipment.play(start, advice.stroke), until = lastMoment(advice, playback, cue);
    var path = polyline(playback.paths[cue].filter(function (waypoint) {
      return waypoint.time <= until;
    }), least);
    var route = {
      cue: path,
      ghosts: (advice.spot ? [advice.spot] : []).concat(path.slice(-1)),
      objects: ballsThatMatter(advice, playback).map(function (ball) {
        var points = polyline(playback.paths[ball], least), end = points[points.length - 1];
        // A rattle in the jaws would only tangle the arrow.
        return playback.result.balls[ball] ? points : points.filter(function (point, index) {
          return index < 2 || !Bande.geometry.closerThan(points[index - 1], end, JAWS * equipment.table.diameter);
        });
      })
    };
    return { advice: advice, playback: playback, route: route };
  }

  /** Fills the `stroke` of templates/pool/coach.html. @param {string} id @param {Stroke} stroke */
  function showStroke(id, stroke) {
    var t = Bande.page.t, ball = Bande.dom.byId(id), raised = Math.round(stroke.elevation || 0);
    ball.style.setProperty("--x", String(stroke.spin_x));
    ball.style.setProperty("--y", String(stroke.spin_y));
    Bande.dom.attribute(id, "aria-label", t("Hit point: {x} right, {y} up", {
      x: Math.round(stroke.spin_x * 100), y: Math.round(stroke.spin_y * 100)
    }));
    Bande.dom.text(id + "-power", percent(stroke.power));
    Bande.dom.text(id + "-raised", raised ? "∠ " + raised + "°" : "");
  }

  return { of: of, percent: percent, showStroke: showStroke };
})();
