/** The balls' colours, and every tone that derives from the cloth. */
Bande.colour = (function () {
  "use strict";

  var SUITS = ["#f8f4e6", "#f9c013", "#1751d0", "#e0231f", "#6a2ba8", "#f9700f", "#0c8f48", "#8f1d22", "#17171b"];

  /** @param {string} hex @returns {Rgb} */
  function parse(hex) {
    var value = parseInt(hex.slice(1), 16);
    return [value >> 16, (value >> 8) & 255, value & 255];
  }

  /** @param {number} number */
  function ofBall(number) {
    return parse(SUITS[number > 8 ? number - 8 : number]);
  }

  /**
   * A colour under more or less light. Extra light also adds a little white, so that black can be lit.
   * @param {Rgb} rgb @param {number} light 1 leaves it as it is. @param {number} [alpha]
   */
  function lit(rgb, light, alpha) {
    var channels = rgb.map(function (channel) {
      return Math.round(Math.min(255, channel * light + Math.max(0, light - 1) * (60 - channel * 0.65)));
    });
    return "rgba(" + channels + "," + (alpha === undefined ? 1 : alpha) + ")";
  }

  /** What lines on this cloth are drawn in. @param {Rgb} cloth @returns {Rgb} */
  function chalk(cloth) {
    return cloth[0] * 0.3 + cloth[1] * 0.59 + cloth[2] * 0.11 > 165 ? [22, 28, 34] : [255, 255, 255];
  }

  /** @param {CanvasGradient} gradient @param {[number, string][]} stops */
  function blend(gradient, stops) {
    stops.forEach(function (stop) {
      gradient.addColorStop(stop[0], stop[1]);
    });
    return gradient;
  }

  return { parse: parse, ofBall: ofBall, lit: lit, chalk: chalk, blend: blend };
})();
