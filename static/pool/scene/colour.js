/** The balls' colours, and every tone that derives from the cloth. */
Bande.colour = (function () {
  "use strict";

  var SUITS = [
    "#f8f4e6", "#f9c013", "#1751d0", "#e0231f", "#6a2ba8", "#f9700f", "#0c8f48", "#861f1c", "#17171b"
  ];
  var DARKEST_CLOTH = 50;
  var PALEST_CLOTH = 205;

  /** @param {string} hex @returns {Rgb} */
  function parse(hex) {
    var value = parseInt(hex.slice(1), 16);
    return [value >> 16, (value >> 8) & 255, value & 255];
  }

  /** @param {number} number */
  function ofBall(number) {
    return parse(SUITS[number > 8 ? number - 8 : number]);
  }

  /** Kept a little away from black and white, or balls and holes would vanish on it. @param {string} hex */
  function ofCloth(hex) {
    var rgb = parse(hex);
    var lift = Math.max(0, DARKEST_CLOTH - Math.max.apply(null, rgb));
    var dim = Math.max(0, Math.min.apply(null, rgb) - PALEST_CLOTH);
    return rgb.map(function (channel) {
      return channel + lift - dim;
    });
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

  return { ofCloth: ofCloth, ofBall: ofBall, lit: lit, chalk: chalk };
})();
