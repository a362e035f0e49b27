/** Chess. Moves are UCI: "e2e4", "e7e8q". */
Bande.boards.chess = (function () {
  "use strict";

  var t = Bande.page.t;
  var LETTERS = t("KQRBN");
  /** @type {{[kind: string]: number}} */
  var POINTS = { Q: 9, R: 5, B: 3, N: 3, P: 1 };
  /** @type {{[kind: string]: number}} */
  var AT_FIRST = { Q: 1, R: 2, B: 2, N: 2, P: 8 };
  var NAMES = {
    wK: t("white king"),
    wQ: t("white queen"),
    wR: t("white rook"),
    wB: t("white bishop"),
    wN: t("white knight"),
    wP: t("white pawn"),
    bK: t("black king"),
    bQ: t("black queen"),
    bR: t("black rook"),
    bB: t("black bishop"),
    bN: t("black knight"),
    bP: t("black pawn"),
  };

  /** @type {BoardDesign["read"]} */
  function read(move, pieces) {
    var from = move.slice(0, 2);
    var to = move.slice(2, 4);
    var piece = pieces[from] || "";
    var files = Bande.layouts.file(to) - Bande.layouts.file(from);
    var path = [from, to];
    if (move[4]) return { path: path, becomes: piece[0] + move[4].toUpperCase() };
    if (piece[1] === "P" && files && !pieces[to]) return { path: path, takes: [to[0] + from[1]] };
    if (piece[1] === "K" && files === 2) return { path: path, also: ["h" + to[1], "f" + to[1]] };
    if (piece[1] === "K" && files === -2) return { path: path, also: ["a" + to[1], "d" + to[1]] };
    return { path: path };
  }

  /**
   * A promoted pawn was not captured, and may be captured as what it became. The lead is that of the pieces on the board.
   * @param {BoardPosition} position @param {string[]} moves
   */
  function material(position, moves) {
    var count = Bande.material.count.bind(null, position), kinds = Object.keys(POINTS);
    var counted = Bande.material.tally(kinds, NAMES, function (piece) {
      var had = AT_FIRST[piece[1]];
      moves.forEach(function (move) {
        if (!move[4] || move[3] !== (piece[0] === "w" ? "8" : "1")) return;
        if (piece[1] === "P") had--;
        else if (piece[1] === move[4].toUpperCase()) had++;
      });
      return had - count(piece);
    });
    counted.lead = kinds.reduce(function (lead, kind) {
      return lead + POINTS[kind] * (count("w" + kind) - count("b" + kind));
    }, 0);
    return counted;
  }

  return Bande.renderer({
    title: t("Chess board"),
    rules: [
      t("Checkmate the other king to win. White moves first."),
      t("To castle, move the king two squares towards the rook."),
      t("A pawn on the last rank becomes the piece that you choose."),
      t("Stalemate, too few pieces to mate and threefold repetition are draws."),
      t("So are fifty moves each without a capture or a pawn’s move."),
    ],
    layout: Bande.layouts.chequered(8),
    read: read,
    notate: function (label) {
      return label.replace(/[KQRBN]/g, function (letter) {
        return LETTERS["KQRBN".indexOf(letter)];
      });
    },
    prompt: function (entry, position) {
      return position.check ? t("Your king is in check.") : "";
    },
    names: NAMES,
    material: material,
  });
})();
