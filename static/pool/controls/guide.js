/** What a stroke is aimed at: the aim line, and the pocket that it suggests for the 8. */
Bande.guide = (function () {
  "use strict";

  /** The aim line's power while the real one would only cut it short. */
  var GUIDE_POWER = 0.7;
  var asked = "";
  /** @type {AimPreview} */
  var preview;

  /** Simulates only when the question is new. @param {PoolStatus} status @param {Stroke} stroke */
  function line(status, stroke) {
    var spinning = stroke.power && (stroke.spin_x || stroke.spin_y);
    var power = spinning ? stroke.power : Math.max(stroke.power, GUIDE_POWER);
    var question = [status.balls, status.diameter, stroke.dx, stroke.dy, power, stroke.spin_x, stroke.spin_y];
    if (question.join() !== asked) {
      preview = Bande.aim.preview(status.balls, Bande.amend(stroke, { power: power }), status.diameter);
    }
    asked = question.join();
    var legal = preview.target === null || Bande.groups.targets(status).indexOf(preview.target) >= 0;
    return { preview: preview, legalTarget: legal };
  }

  /** @type {(from: Point, to: Point) => number} */
  function bearing(from, to) {
    return Math.atan2(to[1] - from[1], to[0] - from[0]);
  }

  /**
   * The pocket most nearly ahead of the 8. It goes by the line alone, so it gives away no bank shot.
   * @param {PoolStatus} status @param {Stroke} stroke
   */
  function likelyPocket(status, stroke) {
    var eight = /** @type {Point} */ (status.balls[8]), seen = line(status, stroke).preview;
    var heading = bearing(seen.target === 8 ? seen.ghost : seen.approach[0], eight);
    var fits = Bande.geometry.table(status.diameter).pockets.map(function (pocket) {
      return Math.cos(bearing(eight, pocket.hole) - heading);
    });
    return fits.indexOf(Math.max.apply(null, fits));
  }

  return { line: line, likelyPocket: likelyPocket };
})();
