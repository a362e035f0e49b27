/** The rules of practice, which are few: how one position leads to the next. */
Bande.freePlay = (function () {
  "use strict";

  // Where a free spot is looked for, in the picture's units.
  var LINES = [0, -100, 100], LINE_LENGTH = 600;

  /** @param {Balls} balls @returns {PracticeStep} */
  function racked(balls) {
    return { balls: balls, potted: [], shots: 0, hand: "break" };
  }

  /** @param {NonNullable<PracticePage["position"]>} position @returns {PracticeStep} */
  function linked(position) {
    var potted = position.balls.map(function (at, ball) {
      return at ? 0 : ball;
    }).filter(Boolean);
    return {
      balls: position.balls, potted: potted, shots: 0, hand: position.hand, targets: position.targets,
      pocket: position.pocket, cue: position.cue
    };
  }

  /** What is left of the player's own balls, and then the 8. Undefined if any will do. @param {PracticeStep} step */
  function targets(step) {
    var own = step.targets || [], left = own.filter(function (ball) {
      return step.balls[ball];
    });
    if (left.length) return left;
    return own.length && step.balls[8] ? [8] : undefined;
  }

  /** The pocket that the 8 must drop into now. Null if any will do. @param {PracticeStep} step */
  function eightPocket(step) {
    return typeof step.pocket === "number" && String(targets(step)) === "8" ? step.pocket : null;
  }

  /** @type {(step: PracticeStep, result: ShotResult) => boolean} */
  function isWrongPocket(step, result) {
    return eightPocket(step) !== null && result.pocketed.some(function (pot) {
      return pot[0] === 8 && pot[1] !== step.pocket;
    });
  }

  /** @type {(balls: Balls, ball: number, spot: Point | null) => Balls} */
  function withBall(balls, ball, spot) {
    var changed = balls.slice();
    changed[ball] = spot;
    return changed;
  }

  /** @type {(balls: Balls, ball: number, spot: Point, table: TableGeometry) => PlacementProblem | null} */
  function problem(balls, ball, spot, table) {
    // Placement is written for the cue ball, so the cue ball takes this one's place among the obstacles.
    return Bande.placement.problem(withBall(balls, ball, balls[0]), spot, table, false);
  }

  /**
   * The head spot for the cue ball and the foot spot for the others, or else the first free spot from there
   * toward the middle, on that line or one beside it. Fifteen balls cannot fill all three.
   * @param {Balls} balls @param {number} ball @param {TableGeometry} table @returns {Point}
   */
  function freeSpot(balls, ball, table) {
    var home = ball ? table.foot_spot : table.head_spot;
    for (var line = 0; line < LINES.length; line++) {
      for (var along = 0; along < LINE_LENGTH; along += 2) {
        /** @type {Point} */
        var spot = [home[0] + (ball ? -along : along) * table.unit, home[1] + LINES[line] * table.unit];
        if (!problem(balls, ball, spot, table)) return spot;
      }
    }
    return home;
  }

  /** @type {(step: PracticeStep, result: ShotResult, table: TableGeometry) => PracticeStep} */
  function afterShot(step, result, table) {
    var cue = result.balls[0];
    return {
      balls: withBall(result.balls, 0, cue || freeSpot(result.balls, 0, table)),
      potted: step.potted.concat(Bande.groups.objectBalls(result.pocketed)),
      shots: step.shots + 1,
      hand: cue ? null : "free",
      targets: step.targets,
      pocket: step.pocket,
      cue: step.cue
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
      hand: null,
      targets: step.targets,
      pocket: step.pocket,
      cue: step.cue
    };
  }

  return {
    racked: racked, linked: linked, targets: targets, eightPocket: eightPocket, isWrongPocket: isWrongPocket,
    problem: problem, freeSpot: freeSpot, afterShot: afterShot, afterMove: afterMove
  };
})();
