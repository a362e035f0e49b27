/** Which balls are whose. */
Bande.groups = (function () {
  "use strict";

  var BALLS = { solids: [1, 2, 3, 4, 5, 6, 7], stripes: [9, 10, 11, 12, 13, 14, 15] };

  /**
   * A group's balls that are still on the table; on an open table, those of both.
   * @param {Group | null} group @param {Balls} balls
   */
  function left(group, balls) {
    return (group ? BALLS[group] : BALLS.solids.concat(BALLS.stripes)).filter(function (number) {
      return balls[number];
    });
  }

  /** The numbers of the balls in these pots, without the cue ball. @param {Pot[]} pots */
  function objectBalls(pots) {
    return pots.map(function (pot) {
      return pot[0];
    }).filter(Boolean);
  }

  /** The seat whose turn it is. @param {PoolStatus} status */
  function shooter(status) {
    return status.state === "playing" && status.turn !== null ? status.seats[status.turn] : null;
  }

  /** The balls that may be hit first. @param {PoolStatus} status @returns {number[]} */
  function targets(status) {
    return status.targets || Bande.discipline(status).targets(status);
  }

  /** @param {PoolStatus} status */
  function isOnTheEight(status) {
    return status.discipline === "pool" && Boolean(shooter(status)) && targets(status)[0] === 8;
  }

  /** Under the standard rules, the 8 needs its pocket called. @param {PoolStatus} status */
  function mustCall(status) {
    return status.rules === "standard" && isOnTheEight(status);
  }

  return {
    BALLS: BALLS, left: left, objectBalls: objectBalls, shooter: shooter, targets: targets,
    isOnTheEight: isOnTheEight, mustCall: mustCall
  };
})();
