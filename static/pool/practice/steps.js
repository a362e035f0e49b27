/** The positions that undo goes back through. They last as long as the tab, if the browser lets them. */
Bande.practiceSteps = (function () {
  "use strict";

  var KEY = "bande.practice";
  var MOST_STEPS = 200;
  /** A ball may rest in a pocket's jaws, this far beyond the cushions. */
  var BORDER = 53;

  /** May throw on what is no step at all. @param {TableGeometry} table @param {number} count @param {PracticeStep} step */
  function sound(table, count, step) {
    var border = BORDER * table.unit, low = [table.left, table.top], high = [table.right, table.bottom];

    /** @param {any} spot */
    function onTable(spot) {
      return Array.isArray(spot) && spot.length === 2 && spot.every(function (value, axis) {
        return typeof value === "number" && value > low[axis] - border && value < high[axis] + border;
      });
    }

    var balls = step.balls;
    return balls.length === count && onTable(balls[0]) && step.shots === Math.abs(step.shots | 0) &&
      [null, "break", "free"].indexOf(step.hand) >= 0 &&
      step.potted.length === count - balls.filter(onTable).length &&
      balls.every(function (at, ball) {
        return step.potted.indexOf(ball) < 0 ? onTable(at) : at === null;
      });
  }

  /** @param {string} key @param {TableGeometry} table @param {number} count @returns {PracticeStep[] | null} */
  function load(key, table, count) {
    try {
      var kept = JSON.parse(sessionStorage.getItem(key) || "");
      // Balls of another size might overlap where these lay.
      return kept.diameter === table.diameter && kept.steps.length && kept.steps.every(sound.bind(null, table, count)) ? kept.steps : null;
    } catch (unreadable) {
      return null;
    }
  }

  /** @type {(first: PracticeStep, status: PoolStatus) => PracticeSteps} */
  function open(first, status) {
    var table = Bande.equipment.tableOf(status), key = [KEY, status.discipline, status.equipment].join(".");
    var steps = load(key, table, first.balls.length) || [first];

    function save() {
      try {
        sessionStorage.setItem(key, JSON.stringify({ diameter: table.diameter, steps: steps }));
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
