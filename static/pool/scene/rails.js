/** The wooden frame, with its diamonds and the brass castings round the pockets. */
Bande.sceneRails = (function () {
  "use strict";

  /** The wood's breadth. The rest of the border is cushion. */
  var BREADTH = 37;
  var ROUNDING = 30;

  /** Starts a path that follows the table's outer edge. @param {Pen} pen @param {number} inset */
  function edge(pen, inset) {
    var right = Bande.geometry.WIDTH - inset, bottom = Bande.geometry.HEIGHT - inset;
    pen.beginPath();
    pen.moveTo(right / 2, inset);
    pen.arcTo(right, inset, right, bottom, ROUNDING - inset);
    pen.arcTo(right, bottom, inset, bottom, ROUNDING - inset);
    pen.arcTo(inset, bottom, inset, inset, ROUNDING - inset);
    pen.arcTo(inset, inset, right, inset, ROUNDING - inset);
    pen.closePath();
  }

  /**
   * Calls `paint` for each rail, with the pen's x along it and y inward from its outer edge.
   * @param {Pen} pen @param {SceneView} view
   * @param {(length: number, lit: number) => void} paint `lit` is positive if the outer edge faces the lamp.
   */
  function eachRail(pen, view, paint) {
    var width = Bande.geometry.WIDTH, height = Bande.geometry.HEIGHT;
    [[0, 0], [width, 0], [width, height], [0, height]].forEach(function (corner, rail) {
      var angle = (rail * Math.PI) / 2;
      var length = rail % 2 ? height : width;
      pen.save();
      pen.translate(corner[0], corner[1]);
      pen.rotate(angle);
      pen.beginPath();
      Bande.pen.trace(pen, [[-0.5, 0], [length + 0.5, 0], [length - BREADTH - 1, BREADTH + 1.5], [BREADTH + 1, BREADTH + 1.5]]);
      pen.clip();
      paint(length, Math.cos(angle) * view.shade[1] - Math.sin(angle) * view.shade[0]);
      pen.restore();
    });
  }

  /** @param {Pen} pen @param {number} length @param {() => number} dice */
  function grain(pen, length, dice) {
    var phase = dice() * 9;
    for (var line = 0; line < 90; line++) {
      var y = dice() * (BREADTH + 16) - 8;
      var start = (dice() - 0.4) * length;
      var end = Math.min(length, start + length * (0.3 + dice())) + 14;
      pen.beginPath();
      for (var x = Math.max(0, start); x < end; x += 14) {
        pen.lineTo(x, y + 4 * Math.sin(x / 130 + phase + y / 15) + 1.1 * Math.sin(x / 37 + y / 6 + phase));
      }
      var broad = line < 24;
      var tone = dice() < 0.6 ? [34, 10, 3] : [196, 116, 58];
      var alpha = broad ? 0.11 : 0.08 + dice() * 0.2;
      Bande.pen.stroke(pen, Bande.pen.linear(pen, [start, 0], [end, 0], [
        [0, Bande.colour.lit(tone, 1, 0)], [0.3, Bande.colour.lit(tone, 1, alpha)], [1, Bande.colour.lit(tone, 1, alpha / 4)]
      ]), broad ? 2 + dice() * 5 : 0.3 + dice() * 0.7);
    }
    pen.fillStyle = "rgba(24,7,2,.25)";
    for (var pore = 0; pore < length * 0.6; pore++) pen.fillRect(dice() * length, dice() * BREADTH, 2 + dice() * 6, 0.35);
  }

  /** @param {Pen} pen @param {number} length */
  function diamonds(pen, length) {
    var border = Bande.geometry.LEFT;
    var parts = length === Bande.geometry.WIDTH ? 8 : 4;
    for (var index = 1; index < parts; index++) {
      var x = border + ((length - 2 * border) * index) / parts;
      pen.beginPath();
      Bande.pen.trace(pen, [[x - 3.4, 20], [x, 14.6], [x + 3.4, 20], [x, 25.4]]);
      pen.closePath();
      Bande.pen.stroke(pen, "rgba(20,6,0,.6)", 1.3);
      Bande.pen.fill(pen, Bande.pen.linear(pen, [x - 3, 17], [x + 3, 23], [[0, "#d8c7a4"], [0.5, "#fffdf4"], [1, "#bfc8c6"]]));
    }
  }

  /** @param {Pen} pen @param {SceneView} view @param {Pocket} pocket */
  function casting(pen, view, pocket) {
    var corner = Boolean(pocket.axis[0]);
    var reach = Math.abs(pocket.mouth[0][0] - pocket.mouth[1][0]);
    var x = corner ? (pocket.axis[0] > 0 ? Bande.geometry.WIDTH : 0) : pocket.hole[0];
    var y = pocket.axis[1] > 0 ? Bande.geometry.HEIGHT : 0;
    var half = corner ? Bande.geometry.LEFT + reach + 4 : reach / 2 + 11;
    pen.beginPath();
    pen.rect(x - half, y - (corner ? half : 45), 2 * half, 2 * (corner ? half : 45));
    Bande.pen.stroke(pen, "rgba(16,5,0,.7)", 2);
    var middle = Bande.pen.along(pocket.hole, pocket.axis, corner ? 0 : 10);
    var from = Bande.pen.along(middle, view.shade, -60);
    Bande.pen.fill(pen, Bande.pen.linear(pen, from, Bande.pen.along(middle, view.shade, 60), [
      [0, "#b08a3c"], [0.24, "#f3dc98"], [0.45, "#c79e48"], [0.62, "#96722c"], [0.82, "#d9b662"], [1, "#8a6827"]
    ]));
    Bande.pen.stroke(pen, "rgba(255,240,190,.45)", 0.7);
  }

  /** @param {Pen} pen In table space. @param {SceneView} view @param {Pocket[]} pockets */
  function paint(pen, view, pockets) {
    var dice = Bande.pen.dice(20240229);
    edge(pen, 0);
    Bande.pen.fill(pen, "#63301a");
    pen.save();
    pen.globalCompositeOperation = "source-atop";
    eachRail(pen, view, function (length) {
      grain(pen, length, dice);
      pen.fillStyle = Bande.pen.linear(pen, [0, 0], [length, 0], [
        [0.05, "rgba(20,4,0,.35)"], [0.3, "rgba(200,110,50,.08)"], [0.7, "rgba(200,110,50,.08)"], [0.95, "rgba(20,4,0,.35)"]
      ]);
      pen.fillRect(0, 0, length, BREADTH);
      diamonds(pen, length);
    });
    pockets.forEach(function (pocket) {
      casting(pen, view, pocket);
    });
    // The rail is rounded on top, and its varnish shines on the side of the lamp.
    eachRail(pen, view, function (length, lit) {
      pen.fillStyle = Bande.pen.linear(pen, [0, 0], [0, BREADTH], lit > 0 ? [
        [0.05, "rgba(90,50,30,0)"], [0.17, "rgba(255,226,190,.26)"], [0.4, "rgba(255,200,150,.03)"],
        [0.8, "rgba(10,2,0,.08)"], [1, "rgba(10,2,0,.45)"]
      ] : [
        [0, "rgba(10,2,0,.45)"], [0.35, "rgba(10,2,0,.06)"], [0.6, "rgba(255,200,150,.03)"],
        [0.86, "rgba(255,226,190,.22)"], [1, "rgba(40,15,5,.2)"]
      ]);
      pen.fillRect(0, 0, length, BREADTH);
    });
    edge(pen, 0);
    for (var width = 2; width < 9; width += 2) Bande.pen.stroke(pen, "rgba(10,3,0,.17)", width);
    edge(pen, 1);
    Bande.pen.stroke(pen, "rgba(255,214,160,.2)", 0.7);
    pen.restore();
  }

  return { BREADTH: BREADTH, paint: paint };
})();
