/** Where the cue ball may be put, as in game/pool/rules/placement.py. */
Bande.placement = (function () {
  "use strict";

  var POCKET_CLEARANCE = 15;

  /** @type {(balls: Balls, spot: Point, table: TableGeometry, behindLine: boolean) => PlacementProblem | null} */
  function problem(balls, spot, table, behindLine) {
    var geometry = Bande.geometry, radius = table.diameter / 2, x = spot[0], y = spot[1];
    var onCloth = x >= table.left + radius && x <= table.right - radius &&
      y >= table.top + radius && y <= table.bottom - radius;
    if (!onCloth) return "off_cloth";
    var nearPocket = table.pockets.some(function (pocket) {
      var nearest = geometry.nearestOnSegment(spot, pocket.mouth[0], pocket.mouth[1]);
      return geometry.closerThan(spot, nearest, radius + POCKET_CLEARANCE * table.unit);
    });
    if (nearPocket) return "near_pocket";
    var onBall = balls.slice(1).some(function (ball) {
      return ball !== null && geometry.closerThan(spot, ball, table.diameter);
    });
    if (onBall) return "on_ball";
    return behindLine && x > table.head_spot[0] ? "beyond_line" : null;
  }

  return { problem: problem };
})();
