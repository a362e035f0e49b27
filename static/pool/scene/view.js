/** Fits the table to a canvas, level or turned by -90 degrees. */
Bande.sceneView = (function () {
  "use strict";

  /** The picture has the classic table's units, whatever it shows. It begins at -MARGIN. */
  var MARGIN = 7;
  var LENGTH = 1014;
  /** From the picture's edge to the cushions' noses. */
  var BORDER = 60;
  var MAX_PIXELS = 4.5e6;

  /** @param {TableGeometry} table */
  function breadthOf(table) {
    return (table.bottom - table.top) / table.unit + 2 * BORDER;
  }

  /** @param {number} scale @param {boolean} turned @param {number} breadth @returns {SceneView} */
  function create(scale, turned, breadth) {
    var width = Math.round((turned ? breadth : LENGTH) * scale);
    var height = Math.round((turned ? LENGTH : breadth) * scale);

    /** @param {Point} point @returns {Point} */
    function toPixel(point) {
      var x = (point[0] + MARGIN) * scale, y = (point[1] + MARGIN) * scale;
      return turned ? [y, height - x] : [x, y];
    }

    /** @param {Point} pixel @returns {Point} */
    function fromPixel(pixel) {
      var x = turned ? height - pixel[1] : pixel[0], y = pixel[turned ? 0 : 1];
      return [x / scale - MARGIN, y / scale - MARGIN];
    }

    /** @param {Pen} pen */
    function enter(pen) {
      var origin = toPixel([0, 0]);
      var cos = turned ? 0 : scale, sin = turned ? -scale : 0;
      pen.setTransform(cos, sin, -sin, cos, origin[0], origin[1]);
    }

    /** @param {Point[]} points @param {number} margin @returns {PixelBox} */
    function box(points, margin) {
      var reach = margin * scale + 2;
      var left = width, top = height, right = 0, bottom = 0;
      points.map(toPixel).forEach(function (pixel) {
        left = Math.max(0, Math.min(left, Math.floor(pixel[0] - reach)));
        top = Math.max(0, Math.min(top, Math.floor(pixel[1] - reach)));
        right = Math.min(width, Math.max(right, Math.ceil(pixel[0] + reach)));
        bottom = Math.min(height, Math.max(bottom, Math.ceil(pixel[1] + reach)));
      });
      return [left, top, right - left, bottom - top];
    }

    return {
      width: width, height: height, scale: scale, turned: turned, breadth: breadth,
      shade: turned ? [-0.83, 0.56] : [0.56, 0.83],
      toPixel: toPixel, fromPixel: fromPixel, enter: enter, box: box
    };
  }

  /**
   * Gives the canvas the CSS size of the largest table in the box, in whole pixels of the screen.
   * @type {(canvas: HTMLCanvasElement, width: number, height: number, turned: boolean, breadth: number) => SceneView}
   */
  function fit(canvas, width, height, turned, breadth) {
    var density = window.devicePixelRatio;
    var across = Math.floor(width * density) / (turned ? breadth : LENGTH);
    var down = Math.floor(height * density) / (turned ? LENGTH : breadth);
    var full = create(Math.max(0.1, Math.min(across, down)), turned, breadth);
    canvas.style.width = full.width / density + "px";
    canvas.style.height = full.height / density + "px";
    return create(Math.min(full.scale, Math.sqrt(MAX_PIXELS / LENGTH / breadth)), turned, breadth);
  }

  return { MARGIN: MARGIN, LENGTH: LENGTH, BORDER: BORDER, breadthOf: breadthOf, create: create, fit: fit };
})();
