/** The cues and cloths that a player can unlock, with their ornaments. */
Bande.sceneLooks = (function () {
  "use strict";

  var GOLD = "#e2b857", SILVER = "#d5dde3", MAPLE = "#efd5a2";

  /** Adds a star with narrow points. @type {(pen: Pen, at: Point, radius: number, points: number, waist: number) => void} */
  function star(pen, at, radius, points, waist) {
    for (var corner = 0; corner < 2 * points; corner++) {
      var angle = (corner * Math.PI) / points, reach = corner % 2 ? radius * waist : radius;
      pen[corner ? "lineTo" : "moveTo"](at[0] + reach * Math.cos(angle), at[1] + reach * Math.sin(angle));
    }
  }

  /** @type {(from: number, to: number, step: number, visit: (at: number, index: number) => void) => void} */
  function every(from, to, step, visit) {
    for (var index = 0; from + index * step < to; index++) visit(from + index * step, index);
  }

  /** @param {Pen} pen */
  function prongs(pen) {
    every(-5.2, 6, 5.2, function (y) {
      Bande.pen.trace(pen, [[335, y - 2.2], [255, y * 0.9], [335, y + 2.2]]);
    });
  }

  /** A cue's inlay adds shapes along the x axis. Near a rail only the shaft shows, so most begin there. @type {{[name: string]: CueDesign}} */
  var CUES = {
    house: { shaft: MAPLE, rings: GOLD, wood: "#4d1a10", wrap: "#1b1c21", thread: "#4a4d58", ink: "#e6c588", inlay: prongs },
    lagoon: { shaft: "#f6ead0", rings: SILVER, wood: "#c9f4ec", wrap: "#f1ede2", thread: "#8fb5b4", ink: "#0795a8", inlay: function (pen) {
      every(110, 460, 14, function (x) {
        var width = Math.min(10, (x - 100) / 14);
        Bande.pen.trace(pen, [[x, -8], [x + 12, 8], [x + 12 + width, 8], [x + width, -8]]);
      });
    } },
    ivory: { shaft: "#fbf3df", rings: SILVER, wood: "#15141a", wrap: "#e9e4d8", thread: "#8d8a84", ink: "#f7f4ff", splice: 130, inlay: function (pen) {
      [202, 252, 277, 302, 324, 443].forEach(function (x) {
        Bande.pen.trace(pen, [[x - 11, 0], [x, -3.6], [x + 11, 0], [x, 3.6]]);
      });
    } },
    ember: { shaft: "#ffd98a", rings: "#ffb62e", wood: "#1d0f0d", wrap: "#8f1a10", thread: "#31100c", ink: "#f4491a", splice: 190, inlay: function (pen) {
      [[300, 85, 0], [290, 140, -4], [310, 160, 4], [462, 432, 0]].forEach(function (flame) {
        var root = flame[0], length = root - flame[1], y = flame[2];
        pen.moveTo(root, y);
        pen.bezierCurveTo(root - length * 0.3, y - 9, root - length * 0.5, y + 3, flame[1], y - 1);
        pen.bezierCurveTo(root - length * 0.5, y + 7, root - length * 0.3, y, root, y);
      });
    } },
    comet: { shaft: "#dfe6ff", rings: SILVER, wood: "#35258f", wrap: "#141038", thread: "#6f63d8", ink: "#fff3b8", splice: 60, inlay: function (pen) {
      var dice = Bande.pen.dice(5);
      every(140, 458, 8.5, function (x, index) {
        star(pen, [x, (dice() - 0.5) * x * 0.022], index % 3 ? 1.6 : 4, 4, 0.3);
      });
    } },
    carbon: { shaft: "#24272c", rings: "#ff3b30", wood: "#24272c", wrap: "#101114", thread: "#c22d25", ink: "#6d7580", inlay: function (pen) {
      every(18, 458, 3, function (x, column) {
        every(-8 + (column % 2) * 2, 8, 4, function (y) {
          pen.rect(x, y, 2.4, 1.6);
        });
      });
    } },
    gold: { shaft: "#f9dc7c", rings: "#fffaf0", wood: "#e0a51f", wrap: "#f8f1dd", thread: "#c8962a", ink: "#6b3a06", inlay: function (pen) {
      every(126, 456, 11, function (x) {
        [-x / 64, x / 64].forEach(function (y) {
          pen.moveTo(x + 11, 0);
          pen.quadraticCurveTo(x + 8, y, x, y);
          pen.quadraticCurveTo(x + 4, 0, x + 11, 0);
        });
      });
    } }
  };

  /** A cloth's print adds shapes about the table's middle, and is given half its size. @type {{[name: string]: ClothDesign}} */
  var CLOTHS = {
    tournament: { colour: "#1479b0", ink: "rgba(255,255,255,.09)", print: function (pen, x, y) {
      [22, 28, 32, 33.5].forEach(function (inset) {
        pen.rect(inset - x, inset - y, 2 * (x - inset), 2 * (y - inset));
      });
    } },
    tweed: { colour: "#4d5a5c", ink: "rgba(255,255,255,.065)", print: function (pen, halfX, halfY) {
      every(-halfX - 40, halfX + 40, 12, function (x, column) {
        var rise = column % 2 ? 12 : -12;
        every(-halfY - 52 + (column % 2) * -8, halfY + 52, 9, function (y) {
          Bande.pen.trace(pen, [[x, y], [x + 12, y + rise], [x + 12, y + rise + 4], [x, y + 4]]);
        });
      });
    } },
    compass: { colour: "#0d6670", ink: "rgba(255,240,190,.12)", print: function (pen) {
      [150, 146, 138, 137, 60, 59].forEach(function (radius) {
        pen.moveTo(radius, 0);
        pen.arc(0, 0, radius, 0, 2 * Math.PI);
      });
      every(0, 8, 1, function (point) {
        pen.rotate(Math.PI / 4);
        Bande.pen.trace(pen, [[0, 0], [point % 2 ? 190 : 120, 0], [26, 11]]);
        Bande.pen.trace(pen, [[point % 2 ? 190 : 120, 0], [26, -11], [27, -9.5]]);
      });
    } },
    sunrise: { colour: "#8c6540", ink: "rgba(255,226,150,.11)", print: function (pen, halfX) {
      pen.translate(-halfX, 0);
      every(0, 32, 1, function () {
        pen.rotate(Math.PI / 16);
        Bande.pen.trace(pen, [[110, -5], [1100, -54], [1100, 54], [110, 5]]);
      });
      pen.moveTo(98, 0);
      pen.arc(0, 0, 98, 0, 2 * Math.PI);
    } },
    claret: { colour: "#5e1c3e", ink: "rgba(255,200,150,.085)", print: function (pen, halfX, halfY) {
      every(-520, halfX + 40, 40, function (x, column) {
        every(-320 + (column % 2) * 40, halfY + 40, 80, function (y) {
          star(pen, [x, y], 30, 4, 0.24);
        });
      });
    } },
    midnight: { colour: "#223260", ink: "rgba(215,228,255,.24)", print: function (pen, halfX, halfY) {
      var dice = Bande.pen.dice(2024);
      every(0, 240, 1, function (index) {
        star(pen, [(2 * dice() - 1) * halfX, (2 * dice() - 1) * halfY], index % 9 ? 1.2 + 1.6 * dice() : 7, 4, index % 9 ? 0.6 : 0.2);
      });
    } }
  };

  return { CUES: CUES, CLOTHS: CLOTHS };
})();
