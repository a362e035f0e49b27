/** As in game/pool/rules/disciplines/carom.py. */
Bande.caromReferee = (function () {
  "use strict";

  var RED = 2, CUSHION = -1, ASIDE = 0.1825, FROZEN = 0.0005;

  /** @param {PoolStatus} status @param {JudgedStroke} shot */
  function isPoint(status, shot) {
    var met = shot.result.contacts || [], one = met.indexOf(RED), other = met.indexOf(1 - status.cue_ball);
    var cushions = met.slice(0, Math.max(one, other)).filter(function (each) { return each === CUSHION; });
    return one >= 0 && other >= 0 && cushions.length >= status.cushions;
  }

  /** @param {PoolStatus} status */
  function openerIsHome(status) {
    return status.score.points[Number(status.opener)] >= status.points;
  }

  /** @type {Referee["judge"]} */
  function judge(status, shot) {
    var isFoul = status.breaking && (shot.result.contacts || [])[0] !== RED, isLast = openerIsHome(status);
    if (isFoul || !isPoint(status, shot)) return { foul: isFoul ? "wrong_ball" : null, keepsTurn: false, ending: isLast ? "points" : null };
    var isHome = ++status.score.points[Number(status.turn)] >= status.points;
    var ends = isHome && status.turn !== status.opener;
    return { foul: null, keepsTurn: !isHome, ending: ends ? (isLast ? "equalised" : "points") : null };
  }

  /** @param {PoolStatus} status @param {TableGeometry} table @param {number} cue */
  function unfreeze(status, table, cue) {
    var balls = /** @type {Point[]} */ (status.balls), spots = /** @type {Point[]} */ ([]);
    spots[cue] = table.head_spot;
    spots[1 - cue] = [table.right / 2, table.bottom / 2];
    spots[RED] = table.foot_spot;

    /** @param {Point} at */
    function near(at) {
      return [0, 1, RED].filter(function (ball) { return Bande.geometry.closerThan(at, balls[ball], table.diameter + FROZEN); });
    }

    var frozen = near(balls[cue]);
    if (frozen.length < 2) return;
    status.balls = balls.map(function (at, ball) {
      var taker = near(spots[ball]).filter(function (other) { return frozen.indexOf(other) < 0; });
      return frozen.indexOf(ball) < 0 ? at : spots[taker.concat(ball)[0]];
    });
  }

  /** @type {Referee["follow"]} */
  function follow(status, verdict) {
    var table = Bande.equipment.tableOf(status), head = table.head_spot;
    if (verdict.ending) return;
    if (status.turn !== status.opener || !openerIsHome(status)) {
      return unfreeze(status, table, verdict.keepsTurn ? status.cue_ball : 1 - status.cue_ball);
    }
    status.balls = [head, [head[0], head[1] + ASIDE], table.foot_spot];
    verdict.reopens = true;
  }

  /** @param {PoolStatus} status */
  function winner(status) {
    var points = status.score.points;
    return points[0] === points[1] ? null : Number(points[1] > points[0]);
  }

  return /** @type {Referee} */ ({ judge: judge, follow: follow, winner: winner });
})();
