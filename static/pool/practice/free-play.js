/** The rules of practice, which are few: how one position leads to the next. */
Bande.freePlay = (function () {
  "use strict";

  /** @param {Balls} balls @returns {PracticeStep} */
  function racked(balls) {
    return { balls: balls, potted: [], shots: 0, hand: "break" };
  }

  /** @type {(balls: Balls, ball: number, spot: Point | null) => Balls} */
  function withBall(balls, ball, spot) {
    var changed = balls.slice();
    changed[ball] = spot;
    return changed;
  }

  /** @type {(balls: Balls, ball: number, spot: Point, diameter: number) => PlacementProblem | null} */
  function problem(balls, ball, spot, diameter) {
    // Placement is written for the cue ball, so the cue ball takes this one's place among the obstacles.
    return Bande.placement.problem(withBall(balls, ball, balls[0]), spot, diameter, false);
  }

  /**
   * The head spot for the cue ball and the foot spot for the others, or else the first free spot from there
   * toward the middle, on that line or one beside it. Fifteen balls cannot fill all three.
   * @param {Balls} balls @param {number} ball @param {number} diameter @returns {Point}
   */
  function freeSpot(balls, ball, diameter) {
    var home = ball ? Bande.geometry.FOOT_SPOT : Bande.geometry.HEAD_SPOT;
    for (var tried = 0; ; tried++) {
      var along = (tried % 300) * (ball ? -2 : 2), aside = [0, -100, 100][Math.floor(tried / 300)];
      /** @type {Point} */
      var spot = [home[0] + along, home[1] + aside];
      if (!problem(balls, ball, spot, diameter) || tried === 899) return spot;
    }
  }

  /** @type {(step: PracticeStep, result: ShotResult, diameter: number) => PracticeStep} */
  function afterShot(step, result, diameter) {
    var cue = result.balls[0];
    return {
      balls: withBall(result.balls, 0, cue || freeSpot(result.balls, 0, diameter)),
      potted: step.potted.concat(result.pocketed.map(function (pot) {
        return pot[0];
      }).filter(Boolean)),
      shots: step.shots + 1,
      hand: cue ? null : "free"
    };
  }

  /** A spot of null is off the table. @type {(step: PracticeStep, ball: number, spot: Point | null) => PracticeStep} */
  function afterMove(step, ball, spot) {
    return {
      balls: withBall(step.balls, ball, spot),
      potted: step.potted.filter(function (other) {
        return other !== ball;
      }).concat(spot ? [] : [ball]),
      shots: step.shots,
      hand: null
    };
  }

  return { racked: racked, problem: problem, freeSpot: freeSpot, afterShot: afterShot, afterMove: afterMove };
})();
