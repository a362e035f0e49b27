/** One shot on a club table, from event to event, as in game/pool/rules/club/simulation.py. */
Bande.clubSimulation = (function () {
  "use strict";

  var MOST_EVENTS = 20000, FROZEN = 0.0005, ALONE = -1, CUSHION = -1, HUGGING = 0.2, AT_ONCE = 0.1;

  /** When two balls meet. The first has just set off. @type {(a: Stretch, b: Stretch, d: number) => number} */
  function meeting(way, its, diameter) {
    var since = way.start - its.start, there = Bande.clubMotion.ballAt(its, way.start, 0);
    if (!way.phase && !its.phase) return Infinity;
    var until = Math.min(way.seconds, its.seconds - since), t = Bande.clubMeeting.circle(
      way.x - there.x, way.y - there.y, way.vx - there.vx, way.vy - there.vy,
      way.ax - its.ax, way.ay - its.ay, diameter, until
    );
    return t <= until ? way.start + t : Infinity;
  }

  /** @type {(flags: boolean[]) => number[]} */
  function flagged(flags) {
    return Object.keys(flags).map(Number);
  }

  /** @type {(start: Balls, stroke: Stroke, table: ClubTable) => ClubShot} */
  function begin(start, stroke, table) {
    var motion = Bande.clubMotion, impacts = Bande.clubImpacts, materials = table.materials;
    var cutShort = Bande.clubBorder.of(table), events = 0, crossedLine = false, cue = stroke.cue || 0;
    var contacts = /** @type {number[]} */ ([]), lastWall = /** @type {ClubWall | null} */ (null);
    /** The present stretch of each ball on the table. */
    var ways = start.map(function (at) { return at && motion.atRest(at[0], at[1], 0, 0); });
    var history = ways.map(function (way) { return way ? [way] : []; });
    /** A time, and the two balls that meet then or the one whose stretch ends. @type {number[][]} */
    var coming = [];
    var rails = /** @type {boolean[]} */ ([]), railed = /** @type {boolean[]} */ ([]);
    var pocketed = /** @type {Pot[]} */ ([]), firstHit = /** @type {number | null} */ (null);

    /** @param {number} number */
    function now(number) {
      return motion.ballAt(/** @type {Stretch} */ (ways[number]), shot.now, materials.fading);
    }

    /** @type {(kind: Impact["kind"], ball: number, other: number | null, speed: number) => void} */
    function note(kind, ball, other, speed) {
      var strength = Math.sqrt(Math.max(0, speed) / motion.FASTEST);
      shot.impacts.push({ time: shot.now, kind: kind, ball: ball, other: other, strength: strength });
    }

    /** @param {number} number */
    function lift(number) {
      ways[number] = null;
      coming = coming.filter(function (event) { return event[1] !== number && event[2] !== number; });
    }

    /** @type {(numbers: number[], balls: ClubBall[]) => void} */
    function send(numbers, balls) {
      numbers.forEach(lift);
      numbers.forEach(function (number, index) {
        var way = motion.setOff(balls[index], shot.now, materials);
        history[number].push(way);
        if (way.phase) {
          cutShort(way);
          coming.push([shot.now + way.seconds, number, ALONE]);
        }
        ways.forEach(function (its, other) {
          var time = its ? meeting(way, its, table.diameter) : Infinity;
          if (time < Infinity) coming.push([time, Math.min(number, other), Math.max(number, other)]);
        });
        ways[number] = way;
      });
    }

    /** @param {ClubWall} wall @param {number} closing */
    function countCushion(wall, closing) {
      var layThere = shot.now < AT_ONCE && Bande.clubBorder.gap(wall, history[cue][0]) <= table.diameter / 2 + FROZEN;
      if (!(layThere || (wall === lastWall && closing < HUGGING))) {
        contacts.push(CUSHION);
        shot.impacts[shot.impacts.length - 1].counted = true;
      }
      lastWall = wall;
    }

    /** @type {(number: number, ball: ClubBall, met: ClubWall | ClubRound) => void} */
    function bounce(number, ball, met) {
      var dx = met.x - ball.x, dy = met.y - ball.y, apart = Math.sqrt(dx * dx + dy * dy);
      var wall = "rail" in met ? met : null, near = table.diameter / 2 + FROZEN;
      var closing = impacts.rebound(ball, wall ? wall.nx : dx / apart, wall ? wall.ny : dy / apart, materials);
      note("cushion", number, null, closing);
      if (wall && wall.rail !== Bande.clubBorder.JAW && number === cue) rails[wall.rail] = true;
      if (wall && number === cue && !table.pockets.length) countCushion(wall, closing);
      if (firstHit !== null && history[number].some(function (way) {
        return !wall || Bande.clubBorder.gap(wall, way) > near;
      })) railed[number] = true;
    }

    /** @param {number} number */
    function goOn(number) {
      var way = /** @type {Stretch} */ (ways[number]), met = way.met, ball = now(number);
      if (!met) {
        ball.sx = ball.vx;
        ball.sy = ball.vy;
      } else if ("rail" in met || met.pocket === null) {
        bounce(number, ball, met);
      } else {
        pocketed.push([number, met.pocket]);
        note("pocket", number, met.pocket, Math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy));
        history[number].push(motion.atRest(ball.x, ball.y, 0, shot.now));
        return lift(number);
      }
      send([number], [ball]);
    }

    /** @type {(a: number, b: number) => void} */
    function collide(a, b) {
      var one = now(a), other = now(b);
      var cluster = firstHit === null && !cue ? impacts.scatter(places(), one, table.diameter) : [];
      if ((a === cue || b === cue) && !table.pockets.length) {
        contacts.push(a + b - cue);
        lastWall = null;
      }
      if (firstHit === null) {
        firstHit = a + b - cue;
        crossedLine = [now(cue)].concat(history[cue]).some(function (at) { return at.x > table.head_spot[0]; });
      }
      if (!cluster.length) {
        note("ball", a, b, impacts.collide(one, other, materials));
        return send([a, b], [one, other]);
      }
      note("ball", a, b, Math.sqrt(one.vx * one.vx + one.vy * one.vy));
      send(cluster.map(function (each) { return each.number; }), cluster.map(function (each) {
        var ball = now(each.number);
        ball.vx = each.vx;
        ball.vy = each.vy;
        return ball;
      }));
    }

    function places() {
      return ways.map(function (way) { return way && motion.placeAt(way, shot.now); });
    }

    /** @type {ClubShot} */
    var shot = {
      now: 0,
      history: history,
      impacts: [],
      places: places,
      advance: function () {
        if (!coming.length || events++ >= MOST_EVENTS) return false;
        var next = coming.reduce(function (one, other) {
          return (other[0] - one[0] || other[1] - one[1] || other[2] - one[2]) < 0 ? other : one;
        });
        shot.now = next[0];
        if (next[2] === ALONE) goOn(next[1]);
        else collide(next[1], next[2]);
        return true;
      },
      result: function () {
        return {
          balls: places(), pocketed: pocketed, first_hit: firstHit, rails: flagged(rails), seconds: shot.now,
          rail_after_contact: railed.length > 0, railed: flagged(railed), crossed_line: crossedLine, contacts: contacts
        };
      }
    };
    send([cue], [motion.strike(/** @type {Point} */ (start[cue]), stroke)]);
    return shot;
  }

  return { begin: begin };
})();
