/** What a ball can meet at the table's edge, as in game/pool/rules/club/border.py, less its short cuts. */
Bande.clubBorder = (function () {
  "use strict";

  var JAW = -1;

  /** @type {(start: Point, end: Point, rail: number) => ClubWall} */
  function wall(start, end, rail) {
    var dx = end[0] - start[0], dy = end[1] - start[1], length = Math.sqrt(dx * dx + dy * dy);
    return { x: start[0], y: start[1], nx: dy / length, ny: -dx / length, length: length, rail: rail };
  }

  /** @type {(side: ClubWall, at: {x: number, y: number}) => number} */
  function gap(side, at) {
    return (side.x - at.x) * side.nx + (side.y - at.y) * side.ny;
  }

  /** @type {(side: ClubWall, way: Stretch, radius: number) => number} */
  function timeTo(side, way, radius) {
    var nx = side.nx, ny = side.ny;
    var t = Bande.clubMeeting.line(gap(side, way) - radius, way.vx * nx + way.vy * ny, way.ax * nx + way.ay * ny);
    var x = way.x + (way.vx + 0.5 * way.ax * t) * t, y = way.y + (way.vy + 0.5 * way.ay * t) * t;
    var along = (y - side.y) * nx - (x - side.x) * ny;
    return along >= 0 && along <= side.length ? t : Infinity;
  }

  /** @param {ClubTable} table @returns {(way: Stretch) => void} Ends a stretch at the first thing that it meets. */
  function of(table) {
    var radius = table.diameter / 2;
    /** @type {(ClubWall | ClubRound)[]} */
    var parts = table.cushions.map(function (cushion) {
      return wall(cushion.outline[2], cushion.outline[3], cushion.rail);
    });
    table.pockets.forEach(function (pocket, number) {
      parts.push(wall(pocket.mouth[0], pocket.throat[0], JAW), wall(pocket.throat[1], pocket.mouth[1], JAW));
      parts.push({ x: pocket.hole[0], y: pocket.hole[1], radius: pocket.radius, pocket: number });
      pocket.mouth.forEach(function (point) {
        parts.push({ x: point[0], y: point[1], radius: radius, pocket: null });
      });
    });

    return function (way) {
      parts.forEach(function (part) {
        var t = "rail" in part ? timeTo(part, way, radius) : Bande.clubMeeting.circle(
          way.x - part.x, way.y - part.y, way.vx, way.vy, way.ax, way.ay, part.radius, way.seconds
        );
        if (t >= way.seconds) return;
        way.seconds = t;
        way.met = part;
      });
    };
  }

  return { JAW: JAW, of: of, gap: gap };
})();
