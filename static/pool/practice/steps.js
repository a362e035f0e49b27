/** The positions that undo goes back through. They last as long as the tab, if the browser lets them. */
Bande.practiceSteps = (function () {
  "use strict";

  var KEY = "bande.practice";
  var MOST_STEPS = 200;
  var SIZE = [Bande.geometry.WIDTH, Bande.geometry.HEIGHT];

  /** @param {any} spot */
  function onTable(spot) {
    return Array.isArray(spot) && spot.length === 2 && spot.every(function (value, axis) {
      return typeof value === "number" && value > 0 && value < SIZE[axis];
    });
  }

  /** May throw on what is no step at all. @param {PracticeStep} step */
  function sound(step) {
    var balls = step.balls;
    return balls.length === 16 && onTable(balls[0]) && step.shots === Math.abs(step.shots | 0) &&
      [null, "break", "free"].indexOf(step.hand) >= 0 &&
      step.potted.length === 16 - balls.filter(onTable).length &&
      balls.every(function (at, ball) {
        return step.potted.indexOf(ball) < 0 ? onTable(at) : at === null;
      });
  }

  /** @param {number} diameter @returns {PracticeStep[] | null} */
  function load(diameter) {
    try {
      var kept = JSON.parse(sessionStorage.getItem(KEY) || "");
      // Balls of another size might overlap where these lay.
      return kept.diameter === diameter && kept.steps.length && kept.steps.every(sound) ? kept.steps : null;
    } catch (unreadable) {
      return null;
    }
  }

  /** @type {(first: PracticeStep, diameter: number) => PracticeSteps} */
  function open(first, diameter) {
    var steps = load(diameter) || [first];

    function save() {
      try {
        sessionStorage.setItem(KEY, JSON.stringify({ diameter: diameter, steps: steps }));
      } catch (refused) {
        // Practice goes on; only a reload will forget it.
      }
    }

    save();
    return {
      current: function () {
        return steps[steps.length - 1];
      },
      push: function (step) {
        steps = steps.slice(-MOST_STEPS).concat(step);
        save();
      },
      canUndo: function () {
        return steps.length > 1;
      },
      undo: function () {
        if (steps.length > 1) steps.pop();
        save();
      }
    };
  }

  return { open: open };
})();
