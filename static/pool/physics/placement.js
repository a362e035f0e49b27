/** Where the cue ball may be put, as in game/pool/rules/placement.py. */
Bande.placement = (function () {
  "use strict";

  var POCKET_CLEARANCE = 15;

  /** @type {(balls: Balls, spot: Point, diameter: number, behindLine: boolean) => PlacementProblem | null} */
  function problem(balls, spot, diameter, behindLine) {
    var geometry = Bande.geometry, radius = diameter / 2, x = spot[0], y = spot[1];
    var onCloth = x >= geometry.LEFT + radius && x <= geometry.RIGHT - radius &&
      y >= geometry.TOP + radius && y <= geometry.BOTTOM - radius;
    if (!onCloth) return "off_cloth";
    var nearPocket = geometry.table(diameter).pockets.some(function (pocket) {
      var nearest = geometry.nearestOnSegment(spot, pocket.mouth[0], pocket.mouth[1]);
      return geometry.closerThan(spot, nearest, radius + POCKET_CLEARANCE);
    });
    if (nearPocket) return "near_pocket";
    var onBall = balls.slice(1).some(function (ball) {
      return ball !== null && geometry.closerThan(spot, ball, diameter);
    });
    if (onBall) return "on_ball";
    return behindLine && x > geometry.HEAD_LINE ? "beyond_line" : null;
  }

  return { problem: problem };
})();
