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
      [null, "break", "line", "free"].indexOf(step.hand) >= 0 && onTable(balls[step.cue || 0]) &&
      Array.isArray(step.targets || []) &&
      step.potted.length === count - balls.filter(onTable).length &&
      balls.every(function (at, ball) {
        return step.potted.indexOf(ball) < 0 ? onTable(at) : at === null;
      });
  }

  /**
   * @param {string} key @param {TableGeometry} table @param {number} count
   * @returns {{steps: PracticeStep[], link?: string} | null}
   */
  function load(key, table, count) {
    try {
      var kept = JSON.parse(sessionStorage.getItem(key) || "");
      // Balls of another size might overlap where these lay.
      return kept.diameter === table.diameter && kept.steps.length && kept.steps.every(sound.bind(null, table, count)) ? kept : null;
    } catch (unreadable) {
      return null;
    }
  }

  /** A link's position is one more step, so Undo leads back to what was there. @param {PracticePage} page @returns {PracticeSteps} */
  function open(page) {
    var status = page.table, table = Bande.equipment.tableOf(status);
    var key = [KEY, status.discipline, status.equipment].concat(page.hasOwnBalls ? String(status.diameter) : []).join(".");
    var kept = load(key, table, status.balls.length), steps = kept ? kept.steps : [], link = kept && kept.link;

    // After a reload, play goes on where it was.
    if (page.position && !(history.state === "opened" && link === location.search)) {
      var step = Bande.freePlay.linked(page.position);
      if (JSON.stringify(step) !== JSON.stringify(steps[steps.length - 1])) steps = steps.slice(-MOST_STEPS).concat(step);
      link = location.search;
      history.replaceState("opened", "");
    }
    if (!steps.length) steps = [Bande.freePlay.racked(status.balls)];

    function save() {
      try {
        sessionStorage.setItem(key, JSON.stringify({ diameter: table.diameter, steps: steps, link: link }));
      } catch (refused) {
        // Practice goes on; only a reload will forget it.
      }
    }

    save();
    return {
      current: function () {
        return steps[steps.length - 1];
      },
      push: function (next) {
        steps = steps.slice(-MOST_STEPS).concat(next);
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
