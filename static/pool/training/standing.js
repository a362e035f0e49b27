/** What the hall has on record: a drill's best stars, or the day's tries, the streak and the solvers. */
Bande.trainingStanding = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom;

  /** @param {number} count */
  function tries(count) {
    return count === 1 ? t("1 try") : t("{count} tries", { count: count });
  }

  /** @param {TrainingStanding} standing */
  function showSolvers(standing) {
    var solvers = standing.solvers || [], count = standing.solver_count || 0;
    dom.text("solvers-note", count ? t("{count} so far", { count: count }) : t("Nobody yet. You could be the first."));
    dom.show("solver-list", solvers.length > 0);
    dom.rebuild("solver-list", solvers, function () {
      return solvers.map(function (solver) {
        return dom.make("li", "", Bande.namePlate(solver).concat(dom.make("small", "muted", [tries(solver.tries)])));
      });
    });
  }

  /** @param {TrainingStanding} standing */
  function show(standing) {
    Bande.trainingResult.stars("best", standing.stars || 0);
    dom.text("tries", standing.tries ? (standing.solved ? "✓ " : "") + tries(standing.tries) : "");
    dom.text("streak", standing.streak ? t("Days in a row: {days}", { days: standing.streak }) : "");
    showSolvers(standing);
  }

  return { show: show };
})();
