/** Plays a solution on the page's own controls, so that its aim, hit point and power can be read there. */
Bande.demonstration = (function () {
  "use strict";

  /** From the start of each stroke. */
  var PULL_MS = 700, PULLED_MS = 1500, STRIKE_MS = 2600;

  /** @param {Attempt} attempt @param {Stroke[]} solution @param {Aim} aim @returns {() => void} Call it after every change. */
  function attach(attempt, solution, aim) {
    /** The strokes played before the one that is being set up. @type {Stroke[] | null} */
    var played = null;

    /** Sets all of it in every frame, so that no stray input changes it. @param {Stroke[]} before @param {number} began */
    function step(before, began) {
      if (attempt.strokes !== before) return;
      var stroke = solution[before.length], age = performance.now() - began;
      aim.lock(true);
      aim.point(stroke.dx, stroke.dy);
      aim.spin(stroke.spin_x, stroke.spin_y);
      aim.raise(0);
      aim.pull(stroke.power * Bande.pen.clamp((age - PULL_MS) / (PULLED_MS - PULL_MS)));
      if (age > STRIKE_MS) aim.release();
      else requestAnimationFrame(step.bind(null, before, began));
    }

    return function () {
      if (!attempt.showing || !aim.status || played === attempt.strokes) return;
      played = attempt.strokes;
      requestAnimationFrame(step.bind(null, played, performance.now()));
    };
  }

  return { attach: attach };
})();
