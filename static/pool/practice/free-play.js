/** The rules of practice, which are few: how one position leads to the next. */
Bande.freePlay = (function () {
  "use strict";

  // Where a free spot is looked for, in table units.
  var LINES = [0, -100, 100], LINE_LENGTH = 600;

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
    for (var line = 0; line < LINES.length; line++) {
      for (var along = 0; along < LINE_LENGTH; along += 2) {
        /** @type {Point} */
        var spot = [home[0] + (ball ? -along : along), home[1] + LINES[line]];
        if (!problem(balls, ball, spot, diameter)) return spot;
      }
    }
    return home;
  }

  /** @type {(step: PracticeStep, result: ShotResult, diameter: number) => PracticeStep} */
  function afterShot(step, result, diameter) {
    var cue = result.balls[0];
    return {
      balls: withBall(result.balls, 0, cue || freeSpot(result.balls, 0, diameter)),
      potted: step.potted.concat(Bande.groups.objectBalls(result.pocketed)),
      shots: step.shots + 1,
      hand: cue ? null : "free"
    };
  }

  /**
   * A spot of null is off the table.
   * @type {(step: PracticeStep, ball: number, spot: Point | null) => PracticeStep}
   */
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
