/** The large cue ball on which the hit point is chosen. */
Bande.spin = (function () {
  "use strict";

  /** Full spin lies at this share of the ball's radius, as in controls.css. */
  var RIM = 0.75;
  /** Less spin than this on an axis counts as none, so that a plain shot is easy to get back. */
  var SNAP = 0.12;

  /** @param {number} value */
  function snap(value) {
    return Math.abs(value) < SNAP ? 0 : value;
  }

  /** @type {(aim: Aim, pointer: Pointer) => () => void} Returns what shows the aim's spin. */
  function attach(aim, pointer) {
    var ball = Bande.dom.byId("spin");

    /** @param {Point} at */
    function choose(at) {
      var box = ball.getBoundingClientRect(), radius = box.width / 2, full = radius * RIM;
      aim.spin(snap((at[0] - box.left - radius) / full), snap((box.top + radius - at[1]) / full));
    }

    function shrink() {
      ball.classList.remove("magnified");
    }

    pointer.listen(ball, function (at, mouse) {
      if (!aim.allowed()) return null;
      ball.classList.toggle("magnified", !mouse);
      choose(at);
      return { harmless: true, move: choose, end: shrink, cancel: shrink };
    });
    ball.addEventListener("lostpointercapture", shrink);

    return function () {
      ball.style.setProperty("--x", String(aim.stroke.spin_x));
      ball.style.setProperty("--y", String(aim.stroke.spin_y));
    };
  }

  return { attach: attach };
})();
