/** A hinted move, as marks, an arrow and words. Touches no DOM. */
Bande.boardHint = (function () {
  "use strict";

  var t = Bande.page.t;
  var HEAD = 3.4, SPREAD = 0.6;

  /** The hinted move, for as long as the player's taps agree with it. @param {MoveEntry} entry @param {string | null} move */
  function open(entry, move) {
    return entry.plans.filter(function (plan) {
      return plan.move === move;
    })[0] || null;
  }

  /** @param {MovePlan} plan */
  function isPlacement(plan) {
    return plan.path[0] !== plan.taps[0];
  }

  /** The squares to travel; only one for a man from the hand. @param {MovePlan} plan */
  function route(plan) {
    return plan.path.slice(isPlacement(plan) ? 1 : 0);
  }

  /** The squares that are tapped after the piece has arrived. @param {MovePlan} plan */
  function removals(plan) {
    return plan.taps.slice(route(plan).length);
  }

  /** @param {BoardMarks} marks It adds to these. @param {MovePlan} plan */
  function mark(marks, plan) {
    plan.taps.forEach(function (square) {
      marks[square] = (marks[square] || []).concat(removals(plan).indexOf(square) < 0 ? "hint" : "hint-removal");
    });
  }

  /** The points of a line through these spots, with a head at its end. @param {BoardSpot[]} spots At least two. */
  function arrow(spots) {
    var tip = spots[spots.length - 1], tail = spots[spots.length - 2];
    var back = Math.atan2(tail.y - tip.y, tail.x - tip.x);
    var barbs = [back - SPREAD, back + SPREAD].map(function (angle) {
      return { x: tip.x + HEAD * Math.cos(angle), y: tip.y + HEAD * Math.sin(angle), size: 0 };
    });
    return spots.concat(barbs[0], tip, barbs[1]);
  }

  /** @param {BoardDesign} design @param {MoveEntry} entry @param {MovePlan} plan */
  function words(design, entry, plan) {
    var way = route(plan);
    var squares = { from: way[0], via: way.slice(1, -1).join(", "), to: Bande.entry.last(way) };
    var travel = squares.via ? t("from {from} via {via} to {to}", squares) : t("from {from} to {to}", squares);
    var parts = [isPlacement(plan) ? t("place a man on {to}", squares) : travel];
    var isChoice = entry.legal.some(function (other) {
      return other !== plan && other.taps.join() === plan.taps.join();
    });
    if (isChoice && plan.becomes) parts.push(t("then choose “{piece}”", { piece: design.names[plan.becomes] }));
    removals(plan).forEach(function (square) {
      parts.push(t("then take {square}", { square: square }));
    });
    return t("Hint: {move}.", { move: parts.join(", ") });
  }

  return { open: open, route: route, mark: mark, arrow: arrow, words: words };
})();
