/** Enters a move tap by tap, knowing nothing but the legal moves. Touches no DOM. */
Bande.entry = (function () {
  "use strict";

  /**
   * @template T
   * @param {T[]} list
   */
  function last(list) {
    return list[list.length - 1];
  }

  /**
   * @param {BoardDesign} design
   * @param {string} move
   * @param {BoardPieces} pieces
   * @returns {MovePlan}
   */
  function plan(design, move, pieces) {
    var read = design.read(move, pieces);
    return {
      move: move,
      path: read.path,
      taps: read.taps || read.path,
      over: read.over || [],
      takes: read.takes || [],
      becomes: read.becomes,
      also: read.also,
    };
  }

  /**
   * The pieces after a move, or after the part of one that is given.
   * @param {BoardPieces} pieces
   * @param {MoveReading} move
   * @returns {BoardPieces}
   */
  function after(pieces, move) {
    /** @type {BoardPieces} */
    var result = {};
    var emptied = [move.path[0]].concat(move.over || [], move.takes || [], move.also || []);
    Object.keys(pieces).forEach(function (square) {
      if (emptied.indexOf(square) < 0) result[square] = pieces[square];
    });
    if (move.also) result[move.also[1]] = pieces[move.also[0]];
    result[last(move.path)] = move.becomes || pieces[move.path[0]];
    return result;
  }

  /**
   * @param {MovePlan[]} plans
   * @param {string[]} taps
   */
  function beginningWith(plans, taps) {
    return plans.filter(function (each) {
      return each.taps.slice(0, taps.length).join() === taps.join();
    });
  }

  /**
   * @param {MovePlan[]} legal
   * @param {BoardPieces} pieces
   * @param {string[]} taps
   * @param {string | null} missed
   * @returns {MoveEntry}
   */
  function at(legal, pieces, taps, missed) {
    var plans = beginningWith(legal, taps);
    // A man from the hand has a start that nobody taps.
    var path = taps.length ? plans[0].path.slice(0, taps.length + plans[0].path.indexOf(taps[0])) : [];
    var standing = path.length ? after(pieces, { path: path }) : pieces;
    return { legal: legal, taps: taps, plans: plans, path: path, pieces: standing, missed: missed };
  }

  /**
   * The multiple jumps still open that end on a square.
   * @param {MoveEntry} entry
   * @param {string | null} square
   */
  function routesTo(entry, square) {
    return entry.plans.filter(function (each) {
      return entry.taps.length && each.over.length > entry.taps.length && last(each.path) === square;
    });
  }

  /**
   * The taps entered once `square` is tapped too, or null if it leads nowhere.
   * @param {MoveEntry} entry
   * @param {string} square
   * @returns {string[] | null}
   */
  function advance(entry, square) {
    var taps = entry.taps.concat(square);
    if (beginningWith(entry.plans, taps).length) return taps;
    if (square === last(entry.taps)) return entry.taps.slice(0, -1);
    var routes = routesTo(entry, square);
    if (routes.length) return routes.length === 1 ? routes[0].taps : null;
    if (entry.path.length > 1) return null;
    if (beginningWith(entry.legal, [square]).length) return [square];
    return entry.taps.length ? [] : null;
  }

  /**
   * The moves that need no further tap. Several are a choice of what the piece becomes.
   * @param {MoveEntry} entry
   */
  function complete(entry) {
    return entry.plans.filter(function (each) {
      return each.taps.length === entry.taps.length;
    });
  }

  /**
   * The place of the piece that a drag from `square`, or from the hand for null, picks up.
   * @param {MoveEntry} entry
   * @param {string | null} square
   * @returns {string | null}
   */
  function liftable(entry, square) {
    if (entry.path.length > 1) {
      return square === last(entry.path) && entry.plans[0].path.length > entry.path.length ? square : null;
    }
    var found = entry.legal.filter(function (each) {
      return square ? each.path[0] === square : each.path[0] !== each.taps[0];
    });
    return found.length ? found[0].path[0] : null;
  }

  return {
    last: last,
    plan: plan,
    after: after,
    at: at,
    routesTo: routesTo,
    advance: advance,
    complete: complete,
    liftable: liftable,
  };
})();
