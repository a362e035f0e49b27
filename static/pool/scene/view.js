/** Fits the table's logical space to a canvas, level or turned by -90 degrees. */
Bande.sceneView = (function () {
  "use strict";

  var MAX_PIXELS = 4.5e6;

  /** @param {number} scale @param {boolean} turned @returns {SceneView} */
  function create(scale, turned) {
    var WIDTH = Bande.geometry.WIDTH, HEIGHT = Bande.geometry.HEIGHT;
    var width = Math.round((turned ? HEIGHT : WIDTH) * scale);
    var height = Math.round((turned ? WIDTH : HEIGHT) * scale);

    /** @param {Point} point @returns {Point} */
    function toPixel(point) {
      return turned ? [point[1] * scale, height - point[0] * scale] : [point[0] * scale, point[1] * scale];
    }

    /** @param {Pen} pen */
    function enter(pen) {
      if (turned) pen.setTransform(0, -scale, scale, 0, 0, height);
      else pen.setTransform(scale, 0, 0, scale, 0, 0);
    }

    /** @param {Point[]} points @param {number} margin @returns {PixelBox} */
    function box(points, margin) {
      var left = width, top = height, right = 0, bottom = 0;
      points.map(toPixel).forEach(function (pixel) {
        left = Math.max(0, Math.min(left, Math.floor(pixel[0] - margin * scale) - 2));
        top = Math.max(0, Math.min(top, Math.floor(pixel[1] - margin * scale) - 2));
        right = Math.min(width, Math.max(right, Math.ceil(pixel[0] + margin * scale) + 2));
        bottom = Math.min(height, Math.max(bottom, Math.ceil(pixel[1] + margin * scale) + 2));
      });
      return [left, top, right - left, bottom - top];
    }

    return {
      width: width, height: height, scale: scale, turned: turned,
      shade: turned ? [-0.83, 0.56] : [0.56, 0.83], toPixel: toPixel, enter: enter, box: box
    };
  }

  /**
   * Gives the canvas the CSS size of the largest table in the box: a whole number of the screen's pixels.
   * @param {HTMLCanvasElement} canvas @param {number} width @param {number} height @param {boolean} turned
   */
  function fit(canvas, width, height, turned) {
    var WIDTH = Bande.geometry.WIDTH, HEIGHT = Bande.geometry.HEIGHT;
    var density = window.devicePixelRatio;
    var room = Math.min((turned ? height : width) / WIDTH, (turned ? width : height) / HEIGHT);
    var screen = create(Math.max(50, Math.floor(room * density * HEIGHT + 1e-6)) / HEIGHT, turned);
    canvas.style.width = Math.min(screen.width / density, width || Infinity) + "px";
    canvas.style.height = Math.min(screen.height / density, height || Infinity) + "px";
    return create(Math.min(screen.scale, Math.sqrt(MAX_PIXELS / WIDTH / HEIGHT)), turned);
  }

  /** @param {SceneView} view @param {DOMRect} rect @param {number} clientX @param {number} clientY @returns {Point} */
  function toTable(view, rect, clientX, clientY) {
    var x = ((clientX - rect.left) / rect.width) * view.width;
    var y = ((clientY - rect.top) / rect.height) * view.height;
    return view.turned ? [(view.height - y) / view.scale, x / view.scale] : [x / view.scale, y / view.scale];
  }

  /** @param {SceneView} view @param {DOMRect} rect @param {Point} point @returns {Point} */
  function toClient(view, rect, point) {
    var pixel = view.toPixel(point);
    return [rect.left + (pixel[0] / view.width) * rect.width, rect.top + (pixel[1] / view.height) * rect.height];
  }

  return { create: create, fit: fit, toTable: toTable, toClient: toClient };
})();
