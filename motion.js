/** A ball by itself, as in game/pool/rules/club/motion.py and cue.py. */
Bande.clubMotion = (function () {
  "use strict";

  var STILL = 1e-9, SLIDING = -2.5, ROLLING = 1, SHARE_LOST = 0.4, STEADY = 0.25;
  var FASTEST = 12, SQUIRT = 0.035, SPIN = 1.25, RADIAN = 57.29577951308232;

  /** @type {(x: number, y: number, side: number, now: number) => Stretch} */
  function atRest(x, y, side, now) {
    return {
      x: x, y: y, vx: 0, vy: 0, sx: 0, sy: 0, side: side,
      start: now, seconds: Infinity, ax: 0, ay: 0, phase: 0, met: null
    };
  }

  /** @type {(ball: ClubBall, now: number, materials: Materials) => Stretch} */
  function setOff(ball, now, materials) {
    var ux = ball.vx - ball.sx, uy = ball.vy - ball.sy, slip = Math.sqrt(ux * ux + uy * uy);
    var speed = Math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy), slides = slip > STILL;
    if (!slides && speed <= STILL) return atRest(ball.x, ball.y, ball.side, now);
    var SL=materials.sliding+materials.sl_speed*(slip-1);
    var lost = materials.drag && speed > STEADY ? speed * SHARE_LOST : speed;
    var slowing = materials.rolling + materials.drag * (speed - lost / 2) + materials.spin_drag * Math.abs(ball.side);
    var brake = slides ? -SL / slip : -slowing / speed;
    return {
      x: ball.x, y: ball.y, vx: ball.vx, vy: ball.vy, sx: ball.sx, sy: ball.sy, side: ball.side,
      start: now,
      seconds: slides ? slip / (3.5 * SL) : lost / slowing,
      ax: brake * (slides ? ux : ball.vx),
      ay: brake * (slides ? uy : ball.vy),
      phase: slides ? SLIDING : ROLLING,
      met: null
    };
  }

  /** @type {(way: Stretch, time: number) => Point} */
  function placeAt(way, time) {
    var t = time - way.start;
    return [way.x + (way.vx + 0.5 * way.ax * t) * t, way.y + (way.vy + 0.5 * way.ay * t) * t];
  }

  /** @type {(way: Stretch, time: number, fading: number) => ClubBall} */
  function ballAt(way, time, fading) {
    var t = time - way.start, gainX = way.ax * t, gainY = way.ay * t, faded = fading * t;
    return {
      x: way.x + (way.vx + 0.5 * gainX) * t,
      y: way.y + (way.vy + 0.5 * gainY) * t,
      vx: way.vx + gainX,
      vy: way.vy + gainY,
      sx: way.sx + way.phase * gainX,
      sy: way.sy + way.phase * gainY,
      side: (faded*=1+globalThis.FS*Math.abs(way.side)+globalThis.FV*Math.hypot(way.vx,way.vy),way.side > faded) ? way.side - faded : way.side < -faded ? way.side + faded : 0
    };
  }

  /** @param {number} x */
  function sine(x) {
    var square = x * x;
    return x * (1 - square / 6 * (1 - square / 20 * (1 - square / 42 * (1 - square / 72))));
  }

  /** @type {(at: Point, stroke: Stroke) => ClubBall} */
  function strike(at, stroke) {
    var power = stroke.power, speed = stroke.speed || FASTEST * power * (0.2 + 0.8 * power * power * power);
    var offset = Math.max(1, Math.sqrt(stroke.spin_x * stroke.spin_x + stroke.spin_y * stroke.spin_y));
    var right = stroke.spin_x / offset, top = stroke.spin_y / offset;
    var longer = Math.max(Math.abs(stroke.dx), Math.abs(stroke.dy));
    var aimX = stroke.dx / longer, aimY = stroke.dy / longer;
    var dx = aimX + SQUIRT * right * aimY, dy = aimY - SQUIRT * right * aimX;
    var length = Math.sqrt(dx * dx + dy * dy), raised = sine((stroke.elevation || 0) / RADIAN);
    var level = Math.sqrt(1 - raised * raised), spin = SPIN * speed;
    var ahead = spin * top, aside = spin * right * raised, pace = speed * level;
    dx /= length;
    dy /= length;
    return {
      x: at[0], y: at[1], vx: pace * dx, vy: pace * dy,
      sx: ahead * dx - aside * dy, sy: ahead * dy + aside * dx, side: spin * right * level
    };
  }

  return {
    FASTEST: FASTEST, SLIDING: SLIDING,
    atRest: atRest, setOff: setOff, placeAt: placeAt, ballAt: ballAt, strike: strike
  };
})();
