/** How the table turns a ball: see game/pool/rules/physics/rebound.py. */
Bande.rebound = (function () {
  "use strict";

  var RESTITUTION = 0.8, GUTTER_SHARE = 0.6;

  /** @type {(vx: number, vy: number, normal: Point) => Point} */
  function offCushion(vx, vy, normal) {
    var closing = -(vx * normal[0] + vy * normal[1]);
    if (closing <= 0) return [vx, vy];
    var push = (1 + RESTITUTION) * closing;
    return [vx + push * normal[0], vy + push * normal[1]];
  }

  /** @type {(state: BallLine, normal: Point, pocket: Pocket) => Point} */
  function offWall(state, normal, pocket) {
    var to = Bande.obstacles.unit(pocket.hole[0] - state[0], pocket.hole[1] - state[1]);
    var speed = RESTITUTION * Math.sqrt(state[2] * state[2] + state[3] * state[3]);
    return offCushion(to[0] * speed, to[1] * speed, normal);
  }

  /** @type {(state: BallLine, timeLeft: number, pocket: Pocket) => Point | null} */
  function downGutter(state, timeLeft, pocket) {
    var x = state[0], y = state[1], tip = pocket.mouth[0];
    if ((x - tip[0]) * pocket.axis[0] + (y - tip[1]) * pocket.axis[1] <= 0) return null;
    var toX = pocket.hole[0] - x, toY = pocket.hole[1] - y, distance = Math.sqrt(toX * toX + toY * toY);
    var speed = Math.sqrt(state[2] * state[2] + state[3] * state[3]);
    if (distance - pocket.radius >= GUTTER_SHARE * speed * timeLeft) return null;
    return [toX / distance * speed, toY / distance * speed];
  }

  return { offCushion: offCushion, offWall: offWall, downGutter: downGutter };
})();
