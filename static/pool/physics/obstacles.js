/** What a ball meets next: see obstacles.py and pairs.py in game/pool/rules/physics. */
Bande.obstacles = (function () {
  "use strict";

  var LEAST_SPEED = 1e-9, GRAZE = 1e-6, LEAST_CLOSING = 1e-6;
  /** @type {Record<number, {faces: Obstacle[][], pockets: Obstacle[][]}>} */
  var tables = {};

  /** @type {(x: number, y: number) => Point} */
  function unit(x, y) {
    var length = Math.sqrt(x * x + y * y);
    return [x / length, y / length];
  }

  /** @type {(kind: Obstacle["kind"], number: number, reach: number, from: Point, to?: Point) => Obstacle} */
  function make(kind, number, reach, start, end) {
    var ex = end ? end[0] - start[0] : 0, ey = end ? end[1] - start[1] : 0;
    var length = Math.sqrt(ex * ex + ey * ey), nx = end ? -ey / length : 0, ny = end ? ex / length : 0;
    var x = start[0], y = start[1];
    return { kind: kind, number: number, x: x, y: y, reach: reach, nx: nx, ny: ny, length: length };
  }

  /** @param {number} diameter */
  function build(diameter) {
    var table = Bande.geometry.table(diameter), radius = diameter / 2;
    /** @type {Obstacle[][]} */
    var faces = [[], [], [], []];
    var pockets = table.pockets.map(function (pocket, number) {
      return [make("hole", number, pocket.radius, pocket.hole)];
    });
    table.cushions.forEach(function (cushion) {
      var points = cushion.outline, first = cushion.pockets[0], second = cushion.pockets[1];
      faces[cushion.rail].push(make("rail", cushion.rail, radius, points[2], points[3]));
      pockets[first].push(
        make("wall", first, radius, points[0], points[1]),
        make("jaw", first, radius, points[1], points[2]),
        make("wall", first, radius, points[1]),
        make("jaw", first, radius, points[2])
      );
      pockets[second].push(
        make("wall", second, radius, points[4], points[5]),
        make("jaw", second, radius, points[3], points[4]),
        make("wall", second, radius, points[4]),
        make("jaw", second, radius, points[3])
      );
    });
    return { faces: faces, pockets: pockets };
  }

  /** @type {(obstacle: Obstacle, x: number, y: number, vx: number, vy: number) => number} */
  function contactTime(obstacle, x, y, vx, vy) {
    var nx = obstacle.nx, ny = obstacle.ny, reach = obstacle.reach;
    x -= obstacle.x;
    y -= obstacle.y;
    var closing = obstacle.length ? -(vx * nx + vy * ny) : -(x * vx + y * vy);
    if (closing <= LEAST_SPEED) return Infinity;
    if (obstacle.length) {
      var wait = Math.max(0, (x * nx + y * ny - reach) / closing);
      var along = (x + vx * wait) * ny - (y + vy * wait) * nx;
      return along >= 0 && along <= obstacle.length ? wait : Infinity;
    }
    var speed2 = vx * vx + vy * vy, miss = x * vy - y * vx;
    var room = speed2 * (reach * reach) - miss * miss;
    return room > speed2 * GRAZE ? Math.max(0, (closing - Math.sqrt(room)) / speed2) : Infinity;
  }

  /** @type {(x: number, y: number) => number} */
  function nearestPocket(x, y) {
    var g = Bande.geometry, middle = (g.LEFT + g.RIGHT) / 2, quarter = (g.RIGHT - g.LEFT) / 4;
    var column = x < middle - quarter ? 0 : x > middle + quarter ? 1 : 2;
    return y < (g.TOP + g.BOTTOM) / 2 ? column : column + 3;
  }

  /** @type {(place: number, speed: number, low: number, high: number) => number} */
  function crossing(place, speed, low, high) {
    return Math.abs(speed) > LEAST_SPEED ? Math.max(0, ((speed > 0 ? high : low) - place) / speed) : Infinity;
  }

  /**
   * @param {BallLine} state The ball's place now, and its velocity.
   * @param {number} within
   * @param {number} diameter
   * @returns {ObstacleAhead}
   */
  function firstMet(state, within, diameter) {
    var x = state[0], y = state[1], vx = state[2], vy = state[3], g = Bande.geometry, radius = diameter / 2;
    var left = g.LEFT + radius, right = g.RIGHT - radius, top = g.TOP + radius, bottom = g.BOTTOM - radius;
    var table = tables[diameter] || (tables[diameter] = build(diameter));
    /** @type {ObstacleAhead} */
    var ahead = { wait: within, obstacle: null };

    /** @param {Obstacle} obstacle */
    function consider(obstacle) {
      var time = contactTime(obstacle, x, y, vx, vy);
      if (time < ahead.wait) ahead = { wait: time, obstacle: obstacle };
    }

    if (x < left - GRAZE || x > right + GRAZE || y < top - GRAZE || y > bottom + GRAZE) {
      table.pockets[nearestPocket(x, y)].forEach(consider);
    }
    var across = [crossing(x, vx, left, right), vx > 0 ? 1 : 3];
    var down = [crossing(y, vy, top, bottom), vy > 0 ? 2 : 0];
    var crossings = across[0] <= down[0] ? [across, down] : [down, across];
    for (var i = 0; i < 2 && crossings[i][0] < ahead.wait; i++) {
      var wait = crossings[i][0], faces = table.faces[crossings[i][1]];
      var atX = x + vx * wait, atY = y + vy * wait;
      for (var j = 0; j < faces.length; j++) {
        var face = faces[j], along = (atX - face.x) * face.ny - (atY - face.y) * face.nx;
        if (along >= 0 && along <= face.length) return { wait: wait, obstacle: face };
      }
      table.pockets[nearestPocket(atX, atY)].forEach(consider);
    }
    return ahead;
  }

  /** @type {(lines: (BallLine | null)[], now: number, diameter: number) => PairAhead} */
  function nextPair(lines, now, diameter) {
    var next = { time: Infinity, a: 0, b: 0 };
    for (var a = 0; a < lines.length; a++) {
      var one = lines[a];
      for (var b = a + 1; one && b < lines.length; b++) {
        var other = lines[b];
        if (!other) continue;
        var x = one[0] - other[0], y = one[1] - other[1], vx = one[2] - other[2], vy = one[3] - other[3];
        var speed2 = vx * vx + vy * vy, closing = x * vx + y * vy, miss = x * vy - y * vx;
        var room = speed2 * (diameter * diameter) - miss * miss;
        if (room > 0 && closing + speed2 * now < -LEAST_CLOSING) {
          var time = -(closing + Math.sqrt(room)) / speed2;
          if (time < next.time) next = { time: time, a: a, b: b };
        }
      }
    }
    return next;
  }

  return { unit: unit, nearestPocket: nearestPocket, firstMet: firstMet, nextPair: nextPair };
})();
