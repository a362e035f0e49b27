/** Where a ball goes back on the table, as in game/pool/rules/placement.py. */
Bande.spots = (function () {
  "use strict";

  /** @type {(balls: Balls, spot: Point, table: TableGeometry, behindLine: boolean) => Point} */
  function nearestLegal(balls, spot, table, behindLine) {
    var radius = table.diameter / 2;
    var x = Math.min(table.right - radius, Math.max(table.left + radius, spot[0]));
    var y = Math.min(table.bottom - radius, Math.max(table.top + radius, spot[1]));
    for (var ring = 0; ; ring++) {
      for (var index = 0; index < (4 * ring || 1); index++) {
        var angle = ring && (2 * Math.PI * index) / (4 * ring), reach = 2 * ring * table.unit;
        /** @type {Point} */
        var at = [x - reach * Math.cos(angle), y + reach * Math.sin(angle)];
        if (!Bande.placement.problem(balls, at, table, behindLine)) return at;
      }
    }
  }

  /** @type {(others: Balls, table: TableGeometry) => Point} */
  function behindFootSpot(others, table) {
    var foot = table.foot_spot[0], y = table.foot_spot[1], reach = table.diameter + 0.05 * table.unit, edges = [foot];
    others.forEach(function (at) {
      var half = at ? Math.sqrt(reach * reach - (at[1] - y) * (at[1] - y)) : 0;
      if (at && half) edges.push(at[0] + half, at[0] - half);
    });
    return [edges.sort(function (a, b) {
      return Number(a < foot) - Number(b < foot) || Math.abs(a - foot) - Math.abs(b - foot);
    }).filter(function (x) {
      return !Bande.placement.problem(others, [x, y], table, false);
    })[0], y];
  }

  /** Puts a ball back, if it has dropped. @param {PoolStatus} status @param {number} ball */
  function putBack(status, ball) {
    var equipment = Bande.equipment.of(status), table = equipment.table, others = /** @type {Balls} */ ([null]).concat(status.balls);
    if (status.balls[ball]) return;
    status.balls[ball] = equipment.isClub ? behindFootSpot(others, table) : nearestLegal(others, table.foot_spot, table, false);
    status.pocketed = status.pocketed.filter(function (pot) { return pot[0] !== ball; });
  }

  /** A break must pot a ball, or send four to a rail. @param {JudgedStroke} shot */
  function isWeak(shot) {
    return !shot.dropped.some(Boolean) && (shot.result.railed || []).filter(Boolean).length < 4;
  }

  return { nearestLegal: nearestLegal, putBack: putBack, isWeak: isWeak };
})();
