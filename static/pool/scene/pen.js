/** The few canvas operations that every part of the scene uses. */
Bande.pen = (function () {
  "use strict";

  /** Resizes and clears. @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
  function on(canvas, width, height) {
    canvas.width = width;
    canvas.height = height;
    return /** @type {Pen} */ (canvas.getContext("2d"));
  }

  /** A canvas off the screen. @param {number} width @param {number} height */
  function sheet(width, height) {
    return on(document.createElement("canvas"), width, height);
  }

  /** Adds a polyline to the path. @param {Pen} pen @param {Point[]} points */
  function trace(pen, points) {
    points.forEach(function (point, index) {
      pen[index ? "lineTo" : "moveTo"](point[0], point[1]);
    });
  }

  /** Starts a path with a circle. @param {Pen} pen @param {Point} centre @param {number} radius */
  function circle(pen, centre, radius) {
    pen.beginPath();
    pen.arc(centre[0], centre[1], radius, 0, 2 * Math.PI);
  }

  /** @param {Pen} pen @param {Paint} paint */
  function flood(pen, paint) {
    pen.fillStyle = paint;
    pen.fill();
  }

  /** @param {Pen} pen @param {Paint} paint @param {number} width */
  function stroke(pen, paint, width) {
    pen.strokeStyle = paint;
    pen.lineWidth = width;
    pen.stroke();
  }

  /** @param {CanvasGradient} gradient @param {[number, string][]} stops */
  function blend(gradient, stops) {
    stops.forEach(function (stop) {
      gradient.addColorStop(stop[0], stop[1]);
    });
    return gradient;
  }

  /** @param {Pen} pen @param {Point} from @param {Point} to @param {[number, string][]} stops */
  function linear(pen, from, to, stops) {
    return blend(pen.createLinearGradient(from[0], from[1], to[0], to[1]), stops);
  }

  /** @param {Pen} pen @param {Point} at @param {number} radius @param {[number, string][]} stops */
  function radial(pen, at, radius, stops) {
    return blend(pen.createRadialGradient(at[0], at[1], 0, at[0], at[1], radius), stops);
  }

  /** @param {Point} from @param {Point} direction @param {number} way @returns {Point} */
  function along(from, direction, way) {
    return [from[0] + direction[0] * way, from[1] + direction[1] * way];
  }

  /** @param {Point} from @param {Point} to @param {number} share */
  function between(from, to, share) {
    return along(from, [to[0] - from[0], to[1] - from[1]], share);
  }

  /** @param {Point} a @param {Point} b */
  function distance(a, b) {
    return Math.sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]));
  }

  /** @param {number} value */
  function clamp(value) {
    return value < 0 ? 0 : value > 1 ? 1 : value;
  }

  /** Numbers from 0 to 1 that are the same on every visit. @param {number} seed */
  function dice(seed) {
    return function () {
      seed = (seed * 48271 + 1234567) % 2147483647;
      return seed / 2147483647;
    };
  }

  return {
    on: on, sheet: sheet, trace: trace, circle: circle, flood: flood, stroke: stroke, linear: linear,
    radial: radial, along: along, between: between, distance: distance, clamp: clamp, dice: dice
  };
})();
