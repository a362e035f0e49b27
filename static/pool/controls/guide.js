/** What a stroke is aimed at: the aim line, and the pocket that it suggests for the 8. */
Bande.guide = (function () {
  "use strict";

  var asked = "";
  /** @type {AimPreview} */
  var preview;

  /** Simulates only when the question is new. @param {PoolStatus} status @param {Stroke} stroke @param {boolean} [anyWillDo] */
  function line(status, stroke, anyWillDo) {
    var equipment = Bande.equipment.of(status);
    // On the classic table, without spin, less power would only cut the same line short.
    var matters = stroke.power && (equipment.isClub || stroke.spin_x || stroke.spin_y);
    var trial = Bande.amend(stroke, { power: matters ? stroke.power : Math.max(stroke.power, equipment.usualPower) });
    var question = JSON.stringify([status.balls, status.equipment, status.diameter, status.guide, stroke]);
    if (question !== asked) preview = Bande.aim.preview(status.balls, trial, equipment, status.guide === "short");
    asked = question;
    var legal = anyWillDo || preview.target === null || Bande.groups.targets(status).indexOf(preview.target) >= 0;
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
    var fits = Bande.equipment.tableOf(status).pockets.map(function (pocket) {
      return Math.cos(bearing(eight, pocket.hole) - heading);
    });
    return fits.indexOf(Math.max.apply(null, fits));
  }

  return { line: line, likelyPocket: likelyPocket };
})();
