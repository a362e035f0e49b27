/** Decides what to point out on the board. Touches no DOM. */
Bande.marks = (function () {
  "use strict";

  /**
   * @param {MoveEntry} entry
   * @param {MovePlan | null} previous The last move.
   * @param {string | null | undefined} check
   * @returns {BoardMarks}
   */
  function squares(entry, previous, check) {
    var last = Bande.entry.last;
    var count = entry.taps.length;
    /** @type {BoardMarks} */
    var marks = {};

    /**
     * @param {string} name
     * @param {string[]} where
     */
    function mark(name, where) {
      where.forEach(function (square) {
        marks[square] = marks[square] || [];
        if (marks[square].indexOf(name) < 0) marks[square].push(name);
      });
    }

    if (previous) mark("last", previous.path);
    if (previous && previous.takes[0] === last(previous.taps)) mark("gone", previous.takes);
    if (check) mark("check", [check]);
    mark("selected", entry.path.slice(-1));
    entry.legal.forEach(function (plan) {
      if (entry.path.length < 2) mark("movable", plan.path.slice(0, 1));
    });
    entry.plans.forEach(function (plan) {
      var next = plan.taps.slice(count, count + 1);
      var hops = Math.max(count - 1, 0);
      mark("jumped", plan.over.slice(0, hops));
      mark("victim", plan.over.slice(hops, hops + 1));
      if (!count && plan.path[0] === next[0]) return mark("forced", plan.over.length ? next : []);
      mark(entry.pieces[next[0]] ? "capture" : "target", next);
      if (count && plan.over.length > count) mark("goal", [last(plan.path)]);
    });
    return marks;
  }

  /**
   * @param {BoardDesign} design
   * @param {MoveEntry} entry
   * @param {MovePlan | null} previous
   * @returns {BoardLine[]}
   */
  function lines(design, entry, previous) {
    var underWay = entry.path.length > 1;
    var path = underWay ? entry.path : previous && previous.path;
    var jumps = underWay ? entry.plans[0].over.length : previous && previous.over.length > 1;
    var found = Bande.entry.routesTo(entry, entry.missed).map(function (plan) {
      return { kind: "route", squares: plan.path.slice(entry.path.length - 1) };
    });
    if (!path) return found;
    if (jumps) found.push({ kind: underWay ? "trail" : "past", squares: path });
    (design.rows ? design.rows(Bande.entry.last(path), entry.pieces) : []).forEach(function (row) {
      found.push({ kind: "row", squares: row });
    });
    return found;
  }

  return { squares: squares, lines: lines };
})();
