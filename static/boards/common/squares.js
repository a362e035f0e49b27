/**
 * The squares as buttons: their marks, their spoken names, and one tab stop that the arrow keys move.
 * @param {HTMLElement} layer
 * @param {BoardDesign} design
 * @param {(square: string) => BoardSpot} spot
 */
Bande.squares = function (layer, design, spot) {
  "use strict";

  var t = Bande.page.t;
  /** @type {{[key: string]: number[] | undefined}} */
  var ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  /** @type {{[mark: string]: string}} */
  var SPOKEN = {
    selected: t("selected"),
    target: t("possible move"),
    capture: t("can be taken"),
    forced: t("must capture"),
    jumped: t("jumped"),
    check: t("in check"),
    last: t("last move"),
    hint: t("hint"),
    "hint-removal": t("hint: take this man"),
  };
  var squares = design.layout.squares;
  var cursor = squares[0];
  /** @type {{[square: string]: HTMLElement}} */
  var buttons = {};

  /** @param {string} square */
  function point(square) {
    buttons[cursor].tabIndex = -1;
    buttons[square].tabIndex = 0;
    cursor = square;
  }

  /** @param {number[]} arrow */
  function neighbour(arrow) {
    var from = spot(cursor);
    var nearest = { square: cursor, distance: Infinity };
    squares.forEach(function (square) {
      var x = spot(square).x - from.x;
      var y = spot(square).y - from.y;
      var distance = x * arrow[0] + y * arrow[1];
      var inLine = Math.abs(x * arrow[1] + y * arrow[0]) < 1;
      if (inLine && distance > 0 && distance < nearest.distance) nearest = { square: square, distance: distance };
    });
    return nearest.square;
  }

  /**
   * @param {BoardPieces} pieces
   * @param {BoardMarks} marks
   */
  function set(pieces, marks) {
    squares.forEach(function (square) {
      var own = marks[square] || [];
      var words = own.map(function (mark) {
        return SPOKEN[mark];
      });
      var name = [square, design.names[pieces[square]] || t("empty")].concat(words.filter(Boolean));
      buttons[square].className = ["board-square"].concat(own).join(" is-");
      buttons[square].setAttribute("aria-label", name.join(", "));
    });
  }

  /** Lays the squares out in reading order, with the tab stop at the player's left hand. */
  function arrange() {
    var focused = layer.contains(document.activeElement);
    var ordered = squares.slice().sort(function (a, b) {
      return spot(a).y - spot(b).y || spot(a).x - spot(b).x;
    });
    ordered.forEach(function (square) {
      Bande.layouts.place(layer.appendChild(buttons[square]), spot(square));
    });
    if (focused) return focus();
    point(
      ordered.reduce(function (best, square) {
        return spot(square).y > spot(best).y ? square : best;
      })
    );
  }

  function focus() {
    buttons[cursor].focus({ preventScroll: true });
  }

  squares.forEach(function (square) {
    var button = (buttons[square] = Bande.dom.make("button", "board-square"));
    button.setAttribute("type", "button");
    button.setAttribute("data-square", square);
    button.tabIndex = -1;
    button.addEventListener("focus", point.bind(null, square));
  });

  layer.addEventListener("keydown", function (event) {
    var arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    buttons[neighbour(arrow)].focus();
  });

  return { set: set, arrange: arrange, focus: focus };
};
