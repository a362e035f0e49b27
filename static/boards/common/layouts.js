/** Where squares lie, and the wood under them. Lengths are hundredths of the board. */
Bande.layouts = (function () {
  "use strict";

  var FRAME = 4;

  /**
   * @param {string} tag
   * @param {string} className
   * @param {{[name: string]: string | number}} attributes
   * @returns {SVGElement}
   */
  function shape(tag, className, attributes) {
    var element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    element.setAttribute("class", className);
    Object.keys(attributes).forEach(function (name) {
      element.setAttribute(name, String(attributes[name]));
    });
    return element;
  }

  /**
   * A square about the board's centre.
   * @param {string} className
   * @param {number} inset
   */
  function panel(className, inset) {
    return shape("rect", className, { x: inset, y: inset, width: 100 - 2 * inset, height: 100 - 2 * inset });
  }

  /** @param {string} square */
  function file(square) {
    return square.charCodeAt(0) - 97;
  }

  /** @param {string} square */
  function rank(square) {
    return Number(square.slice(1)) - 1;
  }

  /**
   * The square on a file and a rank, both counted from 0.
   * @param {number} x
   * @param {number} y
   */
  function named(x, y) {
    return String.fromCharCode(97 + x) + (y + 1);
  }

  /**
   * Places `count` by `count` squares, `size` apart, about the centre.
   * @param {number} count
   * @param {number} size
   * @returns {BoardLayout["spot"]}
   */
  function lattice(count, size) {
    return function (square, side) {
      var step = side ? -size : size;
      var middle = (count - 1) / 2;
      return { x: 50 + (file(square) - middle) * step, y: 50 - (rank(square) - middle) * step, size: size };
    };
  }

  /**
   * The letters below a lattice and the numbers to its left, `inset` from the edge.
   * @param {BoardLayout["spot"]} spot
   * @param {number} count
   * @param {number} side
   * @param {number} inset
   */
  function coordinates(spot, count, side, inset) {
    var texts = [];
    for (var i = 0; i < count; i++) {
      var square = named(i, i);
      var letter = shape("text", "board-coordinate", { x: spot(square, side).x, y: 100.7 - inset });
      var number = shape("text", "board-coordinate", { x: inset, y: spot(square, side).y + 0.9 });
      letter.textContent = square.charAt(0);
      number.textContent = square.slice(1);
      texts.push(letter, number);
    }
    return texts;
  }

  /**
   * A framed board of light and dark squares, with a1 dark.
   * @param {number} count
   * @returns {BoardLayout}
   */
  function chequered(count) {
    var size = (100 - 2 * FRAME) / count;
    var spot = lattice(count, size);
    /** @type {string[]} */
    var squares = [];
    for (var i = 0; i < count * count; i++) squares.push(named(i % count, Math.floor(i / count)));

    /** @param {number} side */
    function surface(side) {
      var tiles = squares.map(function (square) {
        var centre = spot(square, side);
        var wood = (file(square) + rank(square)) % 2 ? "board-maple" : "board-walnut";
        return shape("rect", wood, { x: centre.x - size / 2, y: centre.y - size / 2, width: size, height: size });
      });
      return [panel("board-inlay", FRAME - 0.25)].concat(tiles, coordinates(spot, count, side, FRAME / 2));
    }

    return { squares: squares, spot: spot, surface: surface };
  }

  /**
   * Puts an element on a spot.
   * @param {HTMLElement} element
   * @param {BoardSpot} spot
   */
  function place(element, spot) {
    element.style.left = spot.x - spot.size / 2 + "%";
    element.style.top = spot.y - spot.size / 2 + "%";
    element.style.width = element.style.height = spot.size + "%";
  }

  return {
    shape: shape,
    panel: panel,
    file: file,
    rank: rank,
    named: named,
    lattice: lattice,
    coordinates: coordinates,
    chequered: chequered,
    place: place,
  };
})();
