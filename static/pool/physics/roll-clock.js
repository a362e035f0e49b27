/** The clock on which every ball moves at constant speed: see game/pool/rules/physics/clock.py. */
Bande.rollClock = (function () {
  "use strict";

  var STEPS_PER_SECOND = 240, FRICTION = 0.997, LAST_STEP = 15 * STEPS_PER_SECOND;
  var LIMIT = 1 / STEPS_PER_SECOND / (1 - FRICTION);
  var stepTimes = [0];
  for (var length = 1 / STEPS_PER_SECOND; stepTimes.length <= LAST_STEP; length *= FRICTION) {
    stepTimes.push(stepTimes[stepTimes.length - 1] + length);
  }

  /** @param {number} time */
  function stepUnderWay(time) {
    var low = 0, high = LAST_STEP - 1;
    while (low < high) {
      var middle = (low + high + 1) >> 1;
      if (stepTimes[middle] <= time) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  return {
    LIMIT: LIMIT,
    END: stepTimes[LAST_STEP],
    /** @type {(time: number, steps: number) => number} */
    stepsAfter: function (time, steps) {
      return stepTimes[Math.min(stepUnderWay(time) + steps, LAST_STEP)];
    },
    /** @param {number} time */
    pace: function (time) {
      return 1 - time / LIMIT;
    },
    /** @param {number} time */
    seconds: function (time) {
      var step = stepUnderWay(time), start = stepTimes[step];
      return (step + (time - start) / (stepTimes[step + 1] - start)) / STEPS_PER_SECOND;
    },
    /** @param {number} seconds */
    fromSeconds: function (seconds) {
      var steps = seconds * STEPS_PER_SECOND, step = Math.min(Math.floor(steps), LAST_STEP - 1);
      return stepTimes[step] + (steps - step) * (stepTimes[step + 1] - stepTimes[step]);
    }
  };
})();
