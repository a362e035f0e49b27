/**
 * The pieces on a board. Their elements always stand where the position says; animations only lead up to that.
 * @param {HTMLElement} layer
 * @param {(square: string) => BoardSpot} spot
 */
Bande.pieces = function (layer, spot) {
  "use strict";

  var SLIDE_MS = 220;
  var HOP_MS = 280;
  var FADE_MS = 260;
  var calm = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {{[square: string]: HTMLElement}} */
  var elements = {};
  /** @type {BoardPieces} */
  var standing = {};

  /**
   * @param {string} piece
   * @param {string} square
   */
  function add(piece, square) {
    var element = Bande.dom.make("div", "board-piece");
    element.setAttribute("data-piece", piece);
    Bande.layouts.place(element, spot(square));
    return layer.appendChild(element);
  }

  /**
   * @param {BoardPieces} pieces
   * @param {BoardMarks} marks
   */
  function set(pieces, marks) {
    Object.keys(standing).forEach(function (square) {
      if (standing[square] === pieces[square]) return;
      layer.removeChild(elements[square]);
      delete elements[square];
    });
    Object.keys(pieces).forEach(function (square) {
      var element = (elements[square] = elements[square] || add(pieces[square], square));
      element.setAttribute("data-on", square);
      element.className = ["board-piece"].concat(marks[square] || []).join(" is-");
      Bande.layouts.place(element, spot(square));
    });
    standing = pieces;
  }

  /**
   * @param {HTMLElement} element Stands on the path's last square.
   * @param {string[]} path
   * @param {boolean} hops
   * @param {number} duration
   */
  function travel(element, path, hops, duration) {
    var end = spot(Bande.entry.last(path));
    /** @type {Keyframe[]} */
    var frames = [];

    /**
     * @param {BoardSpot} a
     * @param {BoardSpot} b The frame lies half way between the two.
     * @param {number} lift
     * @param {string} easing
     */
    function frame(a, b, lift, easing) {
      var x = (((a.x + b.x) / 2 - end.x) / end.size) * 100;
      var y = (((a.y + b.y) / 2 - end.y) / end.size) * 100;
      var transform = "translate(" + x + "%," + y + "%) scale(" + (lift * a.size) / end.size + ")";
      frames.push({ transform: transform, zIndex: 2, easing: easing });
    }

    path.map(spot).forEach(function (here, i, spots) {
      if (i && hops) frame(spots[i - 1], here, 1.28, "ease-out");
      frame(here, here, 1, hops ? "ease-in" : "ease-in-out");
    });
    return element.animate(frames, duration);
  }

  /**
   * Shows a piece that is no longer in the position, and fades it after `delay`.
   * @param {string} piece
   * @param {string} square
   * @param {number} delay
   */
  function fade(piece, square, delay) {
    var ghost = layer.insertBefore(add(piece, square), layer.firstChild);
    var fading = ghost.animate([{ opacity: 1 }, { opacity: 0 }], { delay: delay, duration: FADE_MS });
    fading.onfinish = fading.oncancel = function () {
      ghost.remove();
    };
    return ghost;
  }

  /**
   * Plays how the pieces now set came from `before`.
   * @param {BoardPieces} before
   * @param {MoveReading} move A path of one square means that the piece is already there.
   */
  function animate(before, move) {
    if (calm.matches) return;
    var start = move.path[0];
    var end = Bande.entry.last(move.path);
    var over = move.over || [];
    var duration = (move.path.length - 1) * (over.length ? HOP_MS : SLIDE_MS);
    over.concat(move.takes || [], end === start ? [] : end).forEach(function (square) {
      if (before[square]) fade(before[square], square, duration);
    });
    if (move.also) travel(elements[move.also[1]], move.also, true, HOP_MS);
    if (!duration) return;
    var traveller = elements[end];
    if (before[start] !== standing[end]) {
      traveller.animate([{ opacity: 0 }, { opacity: 0 }], duration);
      traveller = fade(before[start], end, duration);
    }
    travel(traveller, move.path, over.length > 0, duration);
  }

  /**
   * Holds a piece at a point until the next `set`.
   * @param {string} square
   * @param {BoardSpot} point
   */
  function carry(square, point) {
    elements[square].classList.add("is-carried");
    Bande.layouts.place(elements[square], point);
  }

  return { set: set, animate: animate, carry: carry };
};
