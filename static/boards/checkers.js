/** Checkers. A move names every square visited: "c3-d4", "c3xe5xg7". */
Bande.boards.checkers = (function () {
  "use strict";

  var t = Bande.page.t;
  var grid = Bande.layouts;
  var NAMES = { wM: t("white man"), bM: t("black man"), wC: t("white crowned king"), bC: t("black crowned king") };

  /**
   * The piece that a jump passes over.
   * @param {string} from
   * @param {string} to
   * @param {BoardPieces} pieces
   * @param {string} start The square that the jumping piece has left.
   */
  function jumped(from, to, pieces, start) {
    var length = Math.abs(grid.file(to) - grid.file(from));
    var x = (grid.file(to) - grid.file(from)) / length;
    var y = (grid.rank(to) - grid.rank(from)) / length;
    for (var i = 1; i < length; i++) {
      var square = grid.named(grid.file(from) + i * x, grid.rank(from) + i * y);
      if (pieces[square] && square !== start) return square;
    }
    return "";
  }

  /** @type {BoardDesign["read"]} */
  function read(move, pieces) {
    var path = move.split(/[-x]/);
    var arrival = pieces[path[0]] + Bande.entry.last(path)[1];
    return {
      path: path,
      over: move
        .split("x")
        .slice(1)
        .map(function (to, i) {
          return jumped(path[i], to, pieces, path[0]);
        }),
      becomes: arrival === "wM8" || arrival === "bM1" ? arrival[0] + "C" : undefined,
    };
  }

  /** @param {MoveEntry} entry */
  function prompt(entry) {
    if (!entry.plans[0].over.length) return "";
    if (Bande.entry.routesTo(entry, entry.missed).length > 1 && entry.missed !== Bande.entry.last(entry.path)) {
      return t("More than one way leads to {square}. Choose jump by jump.", { square: String(entry.missed) });
    }
    if (entry.path.length > 1) return t("Keep jumping: the capture is not complete.");
    var jumps = entry.plans
      .map(function (plan) {
        return t("{from} can jump {over}", { from: plan.path[0], over: plan.over[0] });
      })
      .filter(function (jump, i, all) {
        return all.indexOf(jump) === i;
      });
    return t("You must capture: {jumps}.", { jumps: jumps.join(", ") });
  }

  return Bande.renderer({
    title: t("Checkers board"),
    rules: [
      t("Men step diagonally forward, and capture forward or backward. White moves first."),
      t("You must capture, and jump on while you can. You need not choose the longest capture."),
      t("Captured pieces stay until the move ends, and none is jumped twice."),
      t("A man whose move ends on the far row is crowned. Kings move and capture over any distance."),
      t("Whoever has no piece or no move left loses."),
      t("Threefold repetition draws, as do thirty moves each without a capture or a man’s move."),
    ],
    layout: grid.chequered(8),
    read: read,
    prompt: prompt,
    names: NAMES,
    material: Bande.material.ofMen(12, NAMES),
    // A king is drawn as a crowned man, not as the chess piece.
    pieces: function (position) {
      /** @type {BoardPieces} */
      var pieces = {};
      Object.keys(position.pieces).forEach(function (square) {
        pieces[square] = position.pieces[square].replace("K", "C");
      });
      return pieces;
    },
    // The light square beside the piece.
    spare: function (square) {
      return grid.named(grid.file(square) + (square[0] === "a" ? 1 : -1), grid.rank(square));
    },
  });
})();
