/** Counts what has been captured. */
Bande.material = (function () {
  "use strict";

  /** @param {BoardPosition} position @param {string} piece Such as "wP", or "w" for all of White's. */
  function count(position, piece) {
    return Object.keys(position.pieces).filter(function (square) {
      return position.pieces[square].indexOf(piece) === 0;
    }).length;
  }

  /**
   * @param {string[]} kinds In the order in which they are shown.
   * @param {BoardDesign["names"]} names
   * @param {(piece: string) => number} lost How many of these are gone.
   * @returns {BoardMaterial}
   */
  function tally(kinds, names, lost) {
    /** @type {BoardMaterial} */
    var material = { captured: [[], []], words: [] };
    ["b", "w"].forEach(function (colour, captor) {
      material.words[captor] = kinds.map(function (kind) {
        var piece = colour + kind, gone = lost(piece);
        for (var i = 0; i < gone; i++) material.captured[captor].push(piece);
        return gone > 0 ? gone + " × " + names[piece] : "";
      }).filter(Boolean).join(", ");
    });
    return material;
  }

  /**
   * For a game in which all pieces begin as men.
   * @param {number} each How many a side begins with. @param {BoardDesign["names"]} names
   * @returns {BoardDesign["material"]}
   */
  function ofMen(each, names) {
    return function (position) {
      return tally(["M"], names, function (man) {
        var inHand = position.in_hand ? position.in_hand[man === "wM" ? 0 : 1] : 0;
        return each - inHand - count(position, man[0]);
      });
    };
  }

  return { count: count, tally: tally, ofMen: ofMen };
})();
