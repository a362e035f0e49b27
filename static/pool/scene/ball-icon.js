/** One ball on a canvas of its own, for the panels around the table. */
Bande.ballIcon = (function () {
  "use strict";

  /** Light enough to set the 8 off from a dark page. */
  var RIM = [120, 128, 124];

  /**
   * Sizes the canvas and paints the ball face-on, its number upright.
   * @param {HTMLCanvasElement} canvas @param {number} number @param {number} cssSize @param {boolean} [plain]
   */
  function draw(canvas, number, cssSize, plain) {
    var size = Math.max(4, Math.round(cssSize * window.devicePixelRatio));
    var lamp = Bande.sphere.light(size, RIM);
    var sheet = Bande.pen.sheet(lamp.size, lamp.size);
    Bande.sphere.painter(number, lamp, cssSize, plain)(sheet, [1, 0, 0, 0]);
    Bande.pen.on(canvas, size, size).drawImage(sheet.canvas, -1, -1);
    canvas.style.width = canvas.style.height = cssSize + "px";
  }

  return { draw: draw };
})();
