/** The dial for fine aim and the power meter. Each works along its longer side, however the page lays it. */
Bande.strips = (function () {
  "use strict";

  var t = Bande.page.t;
  /** On the dial. A slip of one pixel turns a distant object ball by about a third of a degree. */
  var DEGREES_PER_PIXEL = 0.02;
  /** A swipe turns up to this many times as far as a slow drag. */
  var SWIPE_GAIN = 6;
  // On the meter, in CSS pixels.
  var SLACK = 8, SHORTEST_PULL = 80, END = 14;

  /** 0 if it lies, 1 if it stands. @param {HTMLElement} strip */
  function axisOf(strip) {
    return strip.offsetHeight > strip.offsetWidth ? 1 : 0;
  }

  /** @type {(aim: Aim, pointer: Pointer) => () => void} */
  function dial(aim, pointer) {
    var strip = Bande.dom.byId("dial");

    pointer.listen(strip, function (last) {
      if (!aim.allowed(true)) return null;
      var axis = axisOf(strip);
      return {
        harmless: true,
        move: function (at) {
          var step = at[axis] - last[axis], haste = Bande.pen.clamp((Math.abs(step) - 4) / 20);
          last = at;
          aim.turn(step * DEGREES_PER_PIXEL * (1 + haste * (SWIPE_GAIN - 1)));
        },
        end: aim.lock.bind(null, true),
        cancel: aim.cancel
      };
    });

    return function () {
      var degrees = ((Math.atan2(aim.stroke.dy, aim.stroke.dx) * 180) / Math.PI + 360) % 360;
      strip.style.setProperty("--turned", degrees / DEGREES_PER_PIXEL + "px");
      strip.setAttribute("aria-valuenow", degrees.toFixed(2));
      strip.setAttribute("aria-valuetext", Bande.speech.describe(aim, degrees));
      strip.setAttribute("aria-disabled", String(!aim.status));
    };
  }

  /**
   * Pulled from wherever it is pressed, so that a mere tap cannot shoot.
   * @type {(aim: Aim, pointer: Pointer) => () => void}
   */
  function meter(aim, pointer) {
    var strip = Bande.dom.byId("power");

    pointer.listen(strip, function (start) {
      if (!aim.allowed(true)) return null;
      var axis = axisOf(strip), box = strip.getBoundingClientRect(), pulled = false;
      var from = start[axis] + SLACK;
      var way = Math.max(SHORTEST_PULL, (axis ? box.bottom : box.right) - END - from);
      aim.pull(0);
      return {
        move: function (at) {
          var percent = Math.round(100 * Bande.pen.clamp((at[axis] - from) / way));
          pulled = pulled || percent > 0;
          aim.pull(percent && Math.max(Bande.gestures.LEAST_POWER, percent / 100));
        },
        end: function () {
          if (pulled) aim.release();
          else Bande.dom.toast(t("Pull the handle along, then let go to shoot."));
        },
        cancel: aim.cancel
      };
    });

    return function () {
      var percent = String(Math.round(aim.stroke.power * 100));
      strip.style.setProperty("--power", String(aim.stroke.power));
      strip.setAttribute("aria-valuenow", percent);
      strip.setAttribute("aria-disabled", String(!aim.status));
      Bande.dom.text("percent", aim.stroke.power ? percent : "");
    };
  }

  return { dial: dial, meter: meter };
})();
