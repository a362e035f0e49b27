/** The classic table's shape, number for number as in game/pool/rules/geometry.py. */
Bande.geometry = (function () {
  "use strict";

  var WIDTH = 1000;
  var LEFT = 53, TOP = 53, RIGHT = 947, BOTTOM = 547;
  var APRON = 34, JAW_DEPTH = 10, MIDDLE_HOLE_REACH = 49;
  var CLOCKWISE = [[0, 2, 0], [2, 1, 0], [1, 4, 1], [4, 5, 2], [5, 3, 2], [3, 0, 3]];
  /** @type {Record<number, TableGeometry>} */
  var tables = {};

  /** @param {number} coordinate */
  function snap(coordinate) {
    return Math.floor(coordinate * 1024 + 0.5) / 1024;
  }

  /** @type {(at: Point, axis: Point, mouth: number, throat: number, depth: number, r: number) => Pocket} */
  function pocket(centre, axis, mouth, throat, depth, radius) {
    /** @type {(along: number, across: number) => Point} */
    function at(along, across) {
      return [
        snap(centre[0] + axis[0] * along - axis[1] * across),
        snap(centre[1] + axis[1] * along + axis[0] * across)
      ];
    }
    return {
      axis: axis,
      mouth: [at(0, -mouth), at(0, mouth)],
      throat: [at(JAW_DEPTH, -throat), at(JAW_DEPTH, throat)],
      back: [at(depth, -radius), at(depth, radius)],
      hole: at(depth, 0),
      radius: radius
    };
  }

  /** @type {(x: number, y: number, outX: number, outY: number, diameter: number) => Pocket} */
  function corner(x, y, outX, outY, diameter) {
    var ax = outX * Math.sqrt(0.5), ay = outY * Math.sqrt(0.5);
    var mouth = 5.5 + 0.875 * diameter, radius = 14.5 + 0.375 * diameter;
    var throat = mouth - 0.1 * diameter;
    return pocket([x - ax * mouth, y - ay * mouth], [ax, ay], mouth, throat, JAW_DEPTH + APRON, radius);
  }

  /** @type {(y: number, outY: number, diameter: number) => Pocket} */
  function middle(y, outY, diameter) {
    var mouth = 9 + 0.75 * diameter, radius = 17 + 0.25 * diameter;
    var throat = radius + 0.3 * (mouth - radius);
    return pocket([WIDTH / 2, y], [0, outY], mouth, throat, MIDDLE_HOLE_REACH - radius, radius);
  }

  /** @type {(diameter: number) => TableGeometry} */
  function build(diameter) {
    var pockets = [
      corner(LEFT, TOP, -1, -1, diameter),
      corner(RIGHT, TOP, 1, -1, diameter),
      middle(TOP, -1, diameter),
      corner(LEFT, BOTTOM, -1, 1, diameter),
      corner(RIGHT, BOTTOM, 1, 1, diameter),
      middle(BOTTOM, 1, diameter)
    ];
    return {
      diameter: diameter, unit: 1, left: LEFT, top: TOP, right: RIGHT, bottom: BOTTOM,
      head_spot: [260, 300], foot_spot: [700, 300],
      pockets: pockets,
      cushions: CLOCKWISE.map(function (link) {
        var a = pockets[link[0]], b = pockets[link[1]];
        return {
          rail: link[2],
          pockets: [link[0], link[1]],
          outline: [a.back[1], a.throat[1], a.mouth[1], b.mouth[0], b.throat[0], b.back[0]]
        };
      })
    };
  }

  /** The pockets and cushions for balls of this size. Shared: do not change them. @param {number} diameter */
  function table(diameter) {
    return tables[diameter] || (tables[diameter] = build(diameter));
  }

  /** @type {(point: Point, start: Point, end: Point) => Point} */
  function nearestOnSegment(point, start, end) {
    var ex = end[0] - start[0], ey = end[1] - start[1];
    var share = ((point[0] - start[0]) * ex + (point[1] - start[1]) * ey) / (ex * ex + ey * ey);
    share = Math.min(1, Math.max(0, share));
    return [start[0] + ex * share, start[1] + ey * share];
  }

  /** @type {(a: Point, b: Point, distance: number) => boolean} */
  function closerThan(a, b, distance) {
    var dx = a[0] - b[0], dy = a[1] - b[1];
    return dx * dx + dy * dy < distance * distance;
  }

  return {
    LEFT: LEFT,
    TOP: TOP,
    RIGHT: RIGHT,
    BOTTOM: BOTTOM,
    table: table,
    nearestOnSegment: nearestOnSegment,
    closerThan: closerThan
  };
})();
