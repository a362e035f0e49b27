/** Paints a ball pixel by pixel, so that its number and stripe really lie on a sphere. */
Bande.sphere = (function () {
  "use strict";

  // In ball radii.
  var DISC = 0.5;
  var STRIPE = 0.58;
  /** For balls so small that only a larger number can be read. */
  var LARGE_DISC = 0.62;
  var LARGE_STRIPE = 0.66;
  var DOT = 0.14;
  var FIELDS = 9;
  /** In CSS pixels. */
  var SMALL = 26;

  /**
   * Works out the light once for all balls of one size. For each pixel of the ball it lists: its place in
   * the image, the normal, an edge's sharpness there, the diffuse light, the reflected red, green and blue.
   * @param {number} diameter In pixels. @param {Rgb} ground What the ball's rim mirrors.
   * @returns {BallLight}
   */
  function light(diameter, ground) {
    var clamp = Bande.pen.clamp;
    var radius = diameter / 2;
    var size = Math.ceil(diameter) + 2;
    var image = Bande.pen.sheet(1, 1).createImageData(size, size);
    var pixels = [];
    for (var index = 0; index < size * size; index++) {
      var x = ((index % size) + 0.5 - size / 2) / radius;
      var y = (Math.floor(index / size) + 0.5 - size / 2) / radius;
      var out = Math.sqrt(x * x + y * y);
      var cover = clamp((1 - out) * radius + 0.5);
      if (!cover) continue;
      x /= Math.max(1, out);
      y /= Math.max(1, out);
      var z = Math.sqrt(clamp(1 - out * out));
      var facing = clamp(-0.27 * x - 0.4 * y + 0.876 * z);
      // The lamp's reflection is an oval at the upper left, flattened by the ball's curve.
      var toLamp = Bande.pen.distance([x * 0.82 - y * 0.57, x * 0.9 + y * 1.3], [0, -1.05]);
      var gloss = clamp(0.9 * clamp((0.2 - toLamp) * 11) + 0.3 * Math.exp(-toLamp * toLamp * 5));
      var mirror = Math.pow(1 - z, 1.6) * (0.38 + 0.3 * (0.55 * x + 0.83 * y));
      var diffuse = (0.33 + 0.74 * Math.pow(facing, 0.85)) * (1 - gloss) * (1 - mirror * 0.6);
      pixels.push(index * 4, x, y, z, radius * Math.sqrt(Math.max(z, 0.1)), diffuse);
      for (var rgb = 0; rgb < 3; rgb++) pixels.push(255 * gloss + (ground[rgb] + 30) * mirror);
      image.data[index * 4 + 3] = 255 * cover;
    }
    return { radius: radius, size: size, image: image, pixels: pixels };
  }

  /** The ink on a number's disc, from 0 to 1, row by row. @param {number} number @param {number} size */
  function lettering(number, size) {
    var pen = Bande.pen.sheet(size, size);
    var text = String(number);
    pen.translate(size / 2, size / 2);
    pen.scale(size / 100, size / 100);
    pen.font = "700 " + (number > 9 ? 66 : 78) + "px Arial, Helvetica, sans-serif";
    pen.textAlign = "center";
    pen.fillText(text, number > 9 ? -2 : 0, number > 9 ? 24 : 27, 72);
    if (number === 6 || number === 9) pen.fillRect(-15, 33, 30, 6);
    var data = pen.getImageData(0, 0, size, size).data;
    var ink = [];
    for (var at = 3; at < data.length; at += 4) ink.push(data[at] / 255);
    return ink;
  }

  /** @param {number[]} ink @param {number} size @param {number} u @param {number} v */
  function sample(ink, size, u, v) {
    var column = u | 0;
    var row = v | 0;
    var at = row * size + column;
    var top = ink[at] + (ink[at + 1] - ink[at]) * (u - column);
    var bottom = ink[at + size] + (ink[at + size + 1] - ink[at + size]) * (u - column);
    return top + (bottom - top) * (v - row);
  }

  /**
   * A function that paints this ball, turned by a quaternion, at the top left of a canvas.
   * @param {number} ball @param {BallLight} lamp @param {number} cssSize As large as it is shown.
   * @param {boolean} [plain] A carom ball, which has dots in place of a number.
   * @returns {(pen: Pen, turn: Turn) => void}
   */
  function painter(ball, lamp, cssSize, plain) {
    var number = plain ? 0 : ball;
    var disc = cssSize < SMALL ? LARGE_DISC : DISC, stripe = cssSize < SMALL ? LARGE_STRIPE : STRIPE;
    var clamp = Bande.pen.clamp;
    var ivory = Bande.colour.ofBall(plain ? [0, 1, 3][ball] : 0);
    var suit = Bande.colour.ofBall(plain && ball === 2 ? 0 : number || 3);
    var inkSize = Math.ceil(lamp.radius * disc * 2.8) + 2;
    var ink = number ? lettering(number, inkSize) : [];
    var inkScale = (inkSize - 2) / 2 / disc;
    var inkMiddle = (inkSize - 1) / 2;
    var discDepth = Math.sqrt(1 - disc * disc);
    var dotDepth = Math.sqrt(1 - DOT * DOT);

    return function (pen, turn) {
      var pixels = lamp.pixels;
      var data = lamp.image.data;
      var w = turn[0], i = turn[1], j = turn[2], k = turn[3];
      // The ball's own axes as the viewer sees them. The numbers sit on the ends of the third.
      var ux = 1 - 2 * (j * j + k * k), uy = 2 * (i * j + w * k), uz = 2 * (i * k - w * j);
      var vx = 2 * (i * j - w * k), vy = 1 - 2 * (i * i + k * k), vz = 2 * (j * k + w * i);
      var nx = 2 * (i * k + w * j), ny = 2 * (j * k - w * i), nz = 1 - 2 * (i * i + j * j);
      var red = suit[0] - ivory[0], green = suit[1] - ivory[1], blue = suit[2] - ivory[2];
      for (var p = 0; p < pixels.length; p += FIELDS) {
        var x = pixels[p + 1], y = pixels[p + 2], z = pixels[p + 3], sharp = pixels[p + 4];
        var u = ux * x + uy * y + uz * z;
        var v = vx * x + vy * y + vz * z;
        var n = nx * x + ny * y + nz * z;
        var depth = Math.abs(n);
        var diffuse = pixels[p + 5];
        var paint;
        if (number) {
          paint = clamp(((discDepth - depth) * sharp) / disc + 0.5);
          if (number > 8) paint *= clamp((stripe - Math.abs(v)) * sharp * 1.2 + 0.5);
          if (depth > discDepth) {
            if (n < 0) u = -u;
            diffuse *= 1 - 0.94 * sample(ink, inkSize, inkMiddle + u * inkScale, inkMiddle + v * inkScale);
          }
        } else {
          paint = clamp(((Math.max(Math.abs(u), Math.abs(v), depth) - dotDepth) * sharp) / DOT + 0.5);
        }
        var at = pixels[p] | 0;
        data[at] = (ivory[0] + red * paint) * diffuse + pixels[p + 6];
        data[at + 1] = (ivory[1] + green * paint) * diffuse + pixels[p + 7];
        data[at + 2] = (ivory[2] + blue * paint) * diffuse + pixels[p + 8];
      }
      pen.putImageData(lamp.image, 0, 0);
    };
  }

  return { light: light, painter: painter };
})();
