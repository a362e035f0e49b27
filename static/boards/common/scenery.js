/**
 * A board's elements, from the wood up to the promotion chooser.
 * @param {HTMLElement} element
 * @param {BoardDesign} design
 * @param {(plan: MovePlan | null) => void} decide Gets the move chosen, or null to take back what was entered.
 */
Bande.scenery = function (element, design, decide) {
  "use strict";

  var make = Bande.dom.make;
  var shape = Bande.layouts.shape;
  var side = -1;
  var surface = shape("svg", "", { viewBox: "0 0 100 100", "aria-hidden": "true" });
  var lines = shape("svg", "board-lines", { viewBox: "0 0 100 100", "aria-hidden": "true" });
  var arrow = shape("svg", "board-lines board-arrow", { viewBox: "0 0 100 100", "aria-hidden": "true" });
  var squareLayer = make("div", "board-squares");
  var pieceLayer = make("div", "board-pieces");
  var back = make("button", "board-back");
  var wood = make("div", "board-wood", [surface]);
  var root = make("div", "board-game", [wood, lines, squareLayer, pieceLayer, arrow, back]);
  var squares = Bande.squares(squareLayer, design, spot);
  var pieces = Bande.pieces(pieceLayer, spot);
  var chooser = Bande.chooser(root, design, decide);

  /** @param {string} square */
  function spot(square) {
    return design.layout.spot(square, side);
  }

  /**
   * @param {SVGElement} canvas
   * @param {SVGElement[]} shapes
   */
  function paint(canvas, shapes) {
    canvas.textContent = "";
    shapes.forEach(canvas.appendChild, canvas);
  }

  /** @param {string} kind @param {BoardSpot[]} spots */
  function through(kind, spots) {
    var points = spots.map(function (point) {
      return point.x + "," + point.y;
    });
    return shape("polyline", "board-" + kind, { points: points.join(" ") });
  }

  /** @param {BoardLine} line */
  function polyline(line) {
    return through(line.kind, line.squares.map(spot));
  }

  /** @param {number} seat The one at the bottom. */
  function face(seat) {
    if (seat === side) return;
    side = seat;
    paint(surface, design.layout.surface(side));
    squares.arrange();
  }

  /**
   * @param {MoveEntry} entry
   * @param {MovePlan | null} previous
   * @param {string | null | undefined} check
   * @param {MovePlan | null} hinted
   */
  function draw(entry, previous, check, hinted) {
    var marks = Bande.marks.squares(entry, previous, check);
    var choices = Bande.entry.complete(entry);
    var spare = entry.path.length > 1 && design.spare && design.spare(Bande.entry.last(entry.path));
    var ahead = hinted ? Bande.boardHint.route(hinted).slice(Math.max(entry.path.length - 1, 0)) : [];
    if (hinted) Bande.boardHint.mark(marks, hinted);
    // A button that is about to vanish must not take the keyboard's place with it.
    if (root.contains(document.activeElement) && !squareLayer.contains(document.activeElement)) squares.focus();
    squares.set(entry.pieces, marks);
    pieces.set(entry.pieces, marks);
    paint(lines, Bande.marks.lines(design, entry, previous).map(polyline));
    paint(arrow, ahead.length > 1 ? [through("advice", Bande.boardHint.arrow(ahead.map(spot)))] : []);
    back.hidden = !spare;
    if (spare) Bande.layouts.place(back, spot(spare));
    chooser.offer(choices);
  }

  /**
   * @param {string} place
   * @param {number} x
   * @param {number} y
   */
  function carry(place, x, y) {
    pieces.carry(place, { x: x, y: y, size: spot(design.layout.squares[0]).size });
  }

  // In the application role, screen readers leave the arrow keys to the board.
  root.setAttribute("role", "application");
  root.setAttribute("aria-label", design.title);
  pieceLayer.setAttribute("aria-hidden", "true");
  back.hidden = true;
  back.title = Bande.page.t("Take back");
  back.setAttribute("type", "button");
  back.setAttribute("aria-label", back.title);
  back.addEventListener("click", decide.bind(null, null));
  Bande.dom.fill(element, [root]);
  return { root: root, face: face, draw: draw, animate: pieces.animate, carry: carry };
};
