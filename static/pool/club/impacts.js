/** Ball on ball, on a cluster and on a cushion, as in game/pool/rules/club/impacts.py and cluster.py. */
Bande.clubImpacts = (function () {
  "use strict";

  var PARTING = 0.004, LEAST_RESTITUTION = 0.55, STEPS = 6, GRAVITY = 9.81;
  var CLUSTER_BALLS = 4, CLUSTER_PIXELS = 28, CLUSTER_RESTITUTION = 0.92;

  /** @param {ClubBall} ball */
  function energy(ball) {
    var spin = ball.sx * ball.sx + ball.sy * ball.sy + ball.side * ball.side;
    return ball.vx * ball.vx + ball.vy * ball.vy + 0.4 * spin;
  }

  /** @type {(before: number, after: number, balls: ClubBall[]) => void} */
  function gainNothing(before, after, balls) {
    if (after <= before) return;
    var share = Math.sqrt(before / after);
    balls.forEach(function (ball) {
      ball.vx *= share;
      ball.vy *= share;
      ball.sx *= share;
      ball.sy *= share;
      ball.side *= share;
    });
  }

  /** @param {number} slip */
  function friction(slip) {
    var falling = 1 + 0.136 * slip;
    falling *= falling;
    falling *= falling;
    return 0.009951 + 0.108 / (falling * falling);
  }

  /** @type {(a: ClubBall, b: ClubBall, materials: Materials) => number} */
  function collide(a, b, materials) {
    var dx = b.x - a.x, dy = b.y - a.y, apart = Math.sqrt(dx * dx + dy * dy), nx = dx / apart, ny = dy / apart;
    var closing = (a.vx - b.vx) * nx + (a.vy - b.vy) * ny, parting = materials.ball_restitution * closing;
    var before = energy(a) + energy(b), push = (closing + Math.max(parting, PARTING)) / 2;
    var across = (a.vx - b.vx) * ny - (a.vy - b.vy) * nx + a.side + b.side;
    var down = (a.sx + b.sx) * nx + (a.sy + b.sy) * ny, slip = Math.sqrt(across * across + down * down);
    var grip = slip > 0 ? Math.min(1 / 7, materials.ball_friction * friction(slip) * push / slip) : 0;
    across = grip * across;
    down = 2.5 * grip * down;
    var px = push * nx + across * ny, py = push * ny - across * nx;
    a.vx -= px;
    a.vy -= py;
    b.vx += px;
    b.vy += py;
    [a, b].forEach(function (ball) {
      ball.sx -= down * nx;
      ball.sy -= down * ny;
      ball.side -= 2.5 * across;
    });
    if (parting < PARTING) gainNothing(before, energy(a) + energy(b), [a, b]);
    return closing;
  }

  /** The share of a slip that this much friction takes. @type {(x: number, y: number, most: number) => number} */
  function gripOn(x, y, most) {
    var slip = Math.sqrt(x * x + y * y);
    return slip > 3.5 * most ? most / slip : 1 / 3.5;
  }

  /** @type {(ball: ClubBall, nx: number, ny: number, materials: Materials) => number} */
  function rebound(ball, nx, ny, materials) {
    var before = energy(ball), closing = ball.vx * nx + ball.vy * ny, along = ball.vx * ny - ball.vy * nx;
    var spinIn = ball.sx * nx + ball.sy * ny, spinAlong = ball.sx * ny - ball.sy * nx;
    var sine = materials.nose_height, cosine = Math.sqrt(1 - sine * sine), cloth = materials.sliding / GRAVITY;
    var restitution = Math.max(LEAST_RESTITUTION, materials.cushion_restitution - materials.cushion_softening * closing);
    var inward = closing, stored = 0, stride = closing * 2 / STEPS, touching = closing > PARTING, pressing = touching;
    while (touching) {
      var rest = pressing ? inward : inward + Math.sqrt(inward * inward + stored);
      var step = Math.min(rest, stride), work = step * (2 * inward - step), push = step / cosine;
      stored += pressing ? restitution * restitution * work : work;
      inward -= step;
      if (rest <= stride) {
        touching = pressing;
        pressing = false;
      }

      var slipAlong = along + sine * spinAlong + cosine * ball.side, slipDown = sine * inward + spinIn;
      var grip = gripOn(slipAlong, slipDown, materials.cushion_friction * push);
      var rubAlong = grip * slipAlong, rubUp = grip * slipDown, most = cloth * (sine * push - cosine * rubUp);
      along -= rubAlong;
      spinAlong -= 2.5 * sine * rubAlong;
      ball.side -= 2.5 * cosine * rubAlong;
      inward -= sine * rubUp;
      spinIn -= 2.5 * rubUp;
      if (most <= 0) continue;

      var slipIn = inward - spinIn;
      slipAlong = along - spinAlong;
      grip = gripOn(slipIn, slipAlong, most);
      inward -= grip * slipIn;
      along -= grip * slipAlong;
      spinIn += 2.5 * grip * slipIn;
      spinAlong += 2.5 * grip * slipAlong;
    }
    inward = Math.min(inward, -PARTING);
    ball.vx = inward * nx + along * ny;
    ball.vy = inward * ny - along * nx;
    ball.sx = spinIn * nx + spinAlong * ny;
    ball.sy = spinIn * ny - spinAlong * nx;
    gainNothing(before, energy(ball), [ball]);
    return closing;
  }

  /**
   * If the cue ball has run into a cluster, the velocity that this gives each ball in it.
   * @type {(places: Balls, cue: ClubBall, diameter: number) => {number: number, vx: number, vy: number}[]}
   */
  function scatter(places, cue, diameter) {
    var scale = CLUSTER_PIXELS / diameter, scaled = places.map(function (place) {
      return place && /** @type {Point} */ ([place[0] * scale, place[1] * scale]);
    });
    var numbers = Bande.cluster.touchingCue(scaled, CLUSTER_PIXELS);
    if (numbers.length < CLUSTER_BALLS) return [];
    var meanX = cue.vx / numbers.length, meanY = cue.vy / numbers.length;
    var touching = numbers.map(function (number) { return /** @type {Point} */ (scaled[number]); });
    return Bande.cluster.scatter(touching, cue.vx, cue.vy, CLUSTER_PIXELS).map(function (velocity, index) {
      return {
        number: numbers[index],
        vx: meanX + CLUSTER_RESTITUTION * (velocity[0] - meanX),
        vy: meanY + CLUSTER_RESTITUTION * (velocity[1] - meanY)
      };
    });
  }

  return { collide: collide, rebound: rebound, scatter: scatter };
})();
