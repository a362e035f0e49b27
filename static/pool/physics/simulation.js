/**
 * One shot, advanced from event to event. It agrees bit for bit with game/pool/rules/physics, as long as
 * both use nothing but + - * / and sqrt, in the same order: change them together.
 */
Bande.simulation = (function () {
  "use strict";

  var BASE_DIAMETER = 28, FULL_SPEED = 1600, STOP_SPEED = 8, MOST_EVENTS = 20000, FROZEN = 0.25;

  /** @type {(line: BallLine | null, time: number) => Point | null} */
  function placeOn(line, time) {
    return line && [line[0] + line[2] * time, line[1] + line[3] * time];
  }

  /** @type {(balls: Balls, stroke: Stroke, diameter: number) => Simulation} */
  function start(balls, stroke, diameter) {
    var clock = Bande.rollClock, obstacles = Bande.obstacles, rebound = Bande.rebound;
    var pockets = Bande.geometry.table(diameter).pockets, spin = Bande.cueSpin.create(stroke);
    var stopSpeed = STOP_SPEED * diameter / BASE_DIAMETER, events = 0;
    var due = balls.map(function () { return Infinity; });
    var ahead = /** @type {(Obstacle | null)[]} */ ([]);
    var pocketed = /** @type {Pot[]} */ ([]), rails = /** @type {number[]} */ ([]);
    var firstHit = /** @type {number | null} */ (null), railAfterContact = false;
    /** @type {Simulation} */
    var shot = {
      now: 0,
      lines: balls.map(function (place) { return place && [place[0], place[1], 0, 0]; }),
      impacts: [],
      advance: advance,
      result: result
    };

    /** Where the ball is now, and its velocity. @type {(ball: number) => BallLine} */
    function state(ball) {
      var line = /** @type {BallLine} */ (shot.lines[ball]);
      return [line[0] + line[2] * shot.now, line[1] + line[3] * shot.now, line[2], line[3]];
    }

    function places() {
      return shot.lines.map(function (line) { return placeOn(line, shot.now); });
    }

    /** @type {(kind: Impact["kind"], ball: number, other: number | null, speed: number) => void} */
    function note(kind, ball, other, speed) {
      var strength = speed * clock.pace(shot.now) / (FULL_SPEED * diameter / BASE_DIAMETER);
      var time = clock.seconds(shot.now);
      shot.impacts.push({ time: time, kind: kind, ball: ball, other: other, strength: strength });
    }

    /** @type {(ball: number, velocity: Point, creeping?: boolean) => void} */
    function send(ball, velocity, creeping) {
      var now = shot.now, from = state(ball), vx = velocity[0], vy = velocity[1];
      var speed = Math.sqrt(vx * vx + vy * vy), end = clock.END;
      shot.lines[ball] = [from[0] - vx * now, from[1] - vy * now, vx, vy];
      due[ball] = Infinity;
      if (speed === 0) return;
      if (!creeping && !(ball === 0 && spin.grip)) {
        end = clock.stepsAfter(Math.max(now, clock.LIMIT * (1 - stopSpeed / speed)), 1);
      }
      var met = obstacles.firstMet([from[0], from[1], vx, vy], end - now, diameter);
      due[ball] = met.obstacle ? now + met.wait : end;
      ahead[ball] = met.obstacle;
    }

    /** @type {(a: number, b: number) => void} */
    function collide(a, b) {
      var one = state(a), other = state(b), n = obstacles.unit(other[0] - one[0], other[1] - one[1]);
      var closing = (one[2] - other[2]) * n[0] + (one[3] - other[3]) * n[1];
      if (closing <= 0) return;
      var involved = [a, b];
      /** @type {Point[]} */
      var after = [
        [one[2] - closing * n[0], one[3] - closing * n[1]],
        [other[2] + closing * n[0], other[3] + closing * n[1]]
      ];
      if (firstHit === null) {
        firstHit = b;
        var all = places(), touching = Bande.cluster.touchingCue(all, diameter);
        if (touching.length > 2) {
          involved = touching;
          var spots = /** @type {Point[]} */ (touching.map(function (ball) { return all[ball]; }));
          after = Bande.cluster.scatter(spots, one[2], one[3], diameter);
        }
        spin.hitFirstBall(shot.now, one[2] - after[0][0], one[3] - after[0][1]);
      }
      note("ball", a, b, closing);
      involved.forEach(function (ball, i) { send(ball, after[i]); });
    }

    /** @type {(ball: number, obstacle: Obstacle) => void} */
    function bounce(ball, obstacle) {
      var s = state(ball);
      /** @type {Point} */
      var n = obstacle.length ? [obstacle.nx, obstacle.ny] :
        obstacles.unit(s[0] - obstacle.x, s[1] - obstacle.y);
      var after = obstacle.kind === "wall" ?
        rebound.offWall(s, n, pockets[obstacle.number]) : rebound.offCushion(s[2], s[3], n);
      var origin = /** @type {Point} */ (balls[ball]);
      if (firstHit !== null && !Bande.geometry.closerThan([s[0], s[1]], origin, FROZEN)) {
        railAfterContact = true;
      }
      if (ball === 0) {
        if (obstacle.kind === "rail") {
          if (rails.indexOf(obstacle.number) < 0) rails.push(obstacle.number);
          after = spin.railThrow([s[2], s[3]], after, n);
        }
        spin.hitCushion();
      }
      note("cushion", ball, null, Math.abs(s[2] * n[0] + s[3] * n[1]));
      send(ball, after);
    }

    /** @param {number} ball */
    function stop(ball) {
      var s = state(ball), pocket = pockets[obstacles.nearestPocket(s[0], s[1])];
      if (ball === 0) spin.endNudges();
      send(ball, rebound.downGutter(s, clock.END - shot.now, pocket) || [0, 0], true);
    }

    /** @type {(ball: number, pocket: number) => void} */
    function drop(ball, pocket) {
      var s = state(ball);
      if (ball === 0) spin.endNudges();
      note("pocket", ball, pocket, Math.sqrt(s[2] * s[2] + s[3] * s[3]));
      pocketed.push([ball, pocket]);
      shot.lines[ball] = null;
      due[ball] = Infinity;
    }

    function advance() {
      var soonest = Math.min.apply(null, due);
      if ((soonest === Infinity && !spin.grip) || events === MOST_EVENTS) return false;
      events += 1;
      var pair = obstacles.nextPair(shot.lines, shot.now, diameter);
      if (pair.time < soonest && pair.time < spin.due) {
        shot.now = Math.max(shot.now, pair.time);
        collide(pair.a, pair.b);
      } else if (spin.due < soonest) {
        shot.now = spin.due;
        var cue = state(0);
        send(0, spin.nudge(cue[2], cue[3]));
      } else {
        shot.now = soonest;
        var ball = due.indexOf(soonest), obstacle = ahead[ball];
        if (!obstacle) stop(ball);
        else if (obstacle.kind === "hole") drop(ball, obstacle.number);
        else bounce(ball, obstacle);
      }
      return true;
    }

    /** @returns {ShotResult} */
    function result() {
      return {
        balls: places(),
        pocketed: pocketed,
        first_hit: firstHit,
        rails: rails.sort(),
        seconds: clock.seconds(shot.now),
        rail_after_contact: railAfterContact
      };
    }

    var larger = Math.max(Math.abs(stroke.dx), Math.abs(stroke.dy));
    var heading = obstacles.unit(stroke.dx / larger, stroke.dy / larger);
    var launch = stroke.power * FULL_SPEED * diameter / BASE_DIAMETER;
    send(0, [heading[0] * launch, heading[1] * launch]);
    return shot;
  }

  return { start: start, placeOn: placeOn };
})();
