/** The wooden frame, with its diamonds and the metal castings round the pockets. */
Bande.sceneRails = (function () {
  "use strict";

  /** The wood's breadth. The rest of the border is cushion. */
  var WOOD = 44;
  var ROUNDING = 36;

  /**
   * Starts a path that follows the table's outer edge.
   * @type {(pen: Pen, view: SceneView, inset: number, rounding: number) => void}
   */
  function edge(pen, view, inset, rounding) {
    var near = inset - Bande.sceneView.MARGIN;
    var right = near + Bande.sceneView.LENGTH - 2 * inset;
    var bottom = near + view.breadth - 2 * inset;
    pen.beginPath();
    pen.moveTo(right / 2, near);
    pen.arcTo(right, near, right, bottom, rounding);
    pen.arcTo(right, bottom, near, bottom, rounding);
    pen.arcTo(near, bottom, near, near, rounding);
    pen.arcTo(near, near, right, near, rounding);
    pen.closePath();
  }

  /** Starts a path round the wood's inner edge. @param {Pen} pen @param {SceneView} view */
  function well(pen, view) {
    edge(pen, view, WOOD, 0);
  }

  /**
   * Calls `work` for each rail, with the pen's x along it and y inward from its outer edge.
   * `lit` says whether the outer edge faces the lamp.
   * @type {(pen: Pen, view: SceneView, work: (length: number, lit: boolean) => void) => void}
   */
  function eachRail(pen, view, work) {
    var size = Bande.sceneView;
    [[0, 0], [1, 0], [1, 1], [0, 1]].forEach(function (corner, rail) {
      var angle = (rail * Math.PI) / 2;
      var length = rail % 2 ? view.breadth : size.LENGTH;
      pen.save();
      pen.translate(corner[0] * size.LENGTH - size.MARGIN, corner[1] * view.breadth - size.MARGIN);
      pen.rotate(angle);
      pen.beginPath();
      Bande.pen.trace(pen, [[0, 0], [length, 0], [length - WOOD, WOOD], [WOOD, WOOD]]);
      pen.clip();
      work(length, Math.cos(angle) * view.shade[1] > Math.sin(angle) * view.shade[0]);
      pen.restore();
    });
  }

  /** @param {Pen} pen @param {number} length @param {() => number} dice */
  function grain(pen, length, dice) {
    var lit = Bande.colour.lit;
    var phase = dice() * 9;
    for (var line = 0; line < 100; line++) {
      var y = dice() * (WOOD + 16) - 8;
      var start = (dice() - 0.4) * length;
      var end = Math.min(length, start + length * (0.3 + dice())) + 14;
      pen.beginPath();
      for (var x = Math.max(0, start); x < end; x += 14) {
        pen.lineTo(x, y + 4 * Math.sin(x / 130 + phase + y / 15) + Math.sin(x / 37 + y / 6 + phase));
      }
      var broad = line < 26;
      var tone = dice() < 0.6 ? [26, 7, 2] : [186, 104, 50];
      var alpha = broad ? 0.18 : 0.1 + dice() * 0.3;
      Bande.pen.stroke(pen, Bande.pen.linear(pen, [start, 0], [end, 0], [
        [0, lit(tone, 1, 0)], [0.3, lit(tone, 1, alpha)], [1, lit(tone, 1, alpha / 4)]
      ]), broad ? 2 + dice() * 5 : 0.3 + dice() * 0.7);
    }
    pen.fillStyle = "rgba(24,7,2,.3)";
    for (x = 0; x < length; x += 1.5) pen.fillRect(x, dice() * WOOD, 2 + dice() * 6, 0.35);
    pen.fillStyle = Bande.pen.linear(pen, [0, 0], [length, 0], [
      [0.05, "rgba(20,4,0,.4)"], [0.5, "rgba(200,110,50,.1)"], [0.95, "rgba(20,4,0,.4)"]
    ]);
    pen.fillRect(0, 0, length, WOOD);
  }

  /** They divide the cloth between the noses. A carom table has them in line with those too. @type {(pen: Pen, length: number, table: TableGeometry) => void} */
  function diamonds(pen, length, table) {
    var border = Bande.sceneView.BORDER, y = table.diamonds ? border - table.diamonds : 25, first = table.pockets.length ? 1 : 0;
    var parts = length === Bande.sceneView.LENGTH ? 8 : 4;
    for (var index = first; index <= parts - first; index++) {
      var x = border + ((length - 2 * border) * index) / parts;
      pen.beginPath();
      Bande.pen.trace(pen, [[x - 3.4, y], [x, y - 5.5], [x + 3.4, y], [x, y + 5.5]]);
      pen.closePath();
      Bande.pen.stroke(pen, "rgba(20,6,0,.6)", 1.3);
      Bande.pen.flood(pen, Bande.pen.linear(pen, [x - 3, y - 3], [x + 3, y + 3], [
        [0, "#d8c7a4"], [0.5, "#fffdf4"], [1, "#bfc8c6"]
      ]));
    }
  }

  /**
   * Bronze, since gold is kept for the 8's ring.
   * @type {(pen: Pen, view: SceneView, pocket: Pocket) => void}
   */
  function casting(pen, view, pocket) {
    var corner = pocket.axis[0] !== 0;
    var mouth = Bande.pen.distance(pocket.mouth[0], pocket.mouth[1]);
    var centre = Bande.pen.between(pocket.mouth[0], pocket.mouth[1], 0.5);
    var reach = corner ? 38 + mouth * 0.72 : 16 + mouth / 2;
    Bande.pen.circle(pen, Bande.pen.along(centre, pocket.axis, corner ? mouth / 2 + 42 : 28), reach);
    Bande.pen.stroke(pen, "rgba(16,5,0,.7)", 2.4);
    var from = Bande.pen.along(pocket.hole, view.shade, -62);
    Bande.pen.flood(pen, Bande.pen.linear(pen, from, Bande.pen.along(pocket.hole, view.shade, 62), [
      [0, "#6b5733"], [0.22, "#dcc68e"], [0.42, "#a0834c"], [0.6, "#6a532a"],
      [0.8, "#b79b60"], [1, "#554422"]
    ]));
    Bande.pen.stroke(pen, "rgba(255,236,190,.4)", 0.8);
  }

  /** @param {Pen} pen In the picture's space. @param {SceneView} view @param {TableGeometry} table */
  function paint(pen, view, table) {
    var dice = Bande.pen.dice(20240229);
    edge(pen, view, 0, ROUNDING);
    Bande.pen.flood(pen, "#552613");
    pen.save();
    pen.globalCompositeOperation = "source-atop";
    eachRail(pen, view, function (length) {
      grain(pen, length, dice);
      diamonds(pen, length, table);
    });
    table.pockets.forEach(casting.bind(null, pen, view));
    // The rail is rounded on top, and its varnish shines on the side of the lamp.
    eachRail(pen, view, function (length, lit) {
      pen.fillStyle = Bande.pen.linear(pen, [0, 0], [0, WOOD], lit ? [
        [0.06, "rgba(90,50,30,0)"], [0.15, "rgba(255,216,176,.24)"], [0.34, "rgba(255,200,150,.04)"],
        [0.8, "rgba(10,2,0,.08)"], [1, "rgba(10,2,0,.45)"]
      ] : [
        [0, "rgba(10,2,0,.45)"], [0.35, "rgba(10,2,0,.06)"], [0.7, "rgba(255,200,150,.04)"],
        [0.88, "rgba(255,216,176,.2)"], [1, "rgba(40,15,5,.2)"]
      ]);
      pen.fillRect(0, 0, length, WOOD);
    });
    edge(pen, view, 0, ROUNDING);
    for (var width = 2; width < 11; width += 2) Bande.pen.stroke(pen, "rgba(10,3,0,.14)", width);
    edge(pen, view, 1, ROUNDING - 1);
    Bande.pen.stroke(pen, "rgba(255,214,160,.2)", 0.7);
    pen.restore();
  }

  return { CUSHION: 16, well: well, paint: paint };
})();
