/** The large cue ball on which the hit point is chosen. */
Bande.spin = (function () {
  "use strict";

  /** Full spin lies at this share of the ball's radius. */
  var RIM = 0.75;
  /** Less spin than this on an axis counts as none, so that a plain shot is easy to get back. */
  var SNAP = 0.12;

  /** @param {number} value */
  function snap(value) {
    return Math.abs(value) < SNAP ? 0 : Math.round(value * 100) / 100;
  }

  /** @param {Aim} aim @returns {() => void} Shows the aim's spin. */
  function attach(aim) {
    var ball = Bande.dom.byId("spin");

    /** @param {PointerEvent} event */
    function choose(event) {
      if (!aim.status || !ball.hasPointerCapture(event.pointerId)) return;
      var box = ball.getBoundingClientRect(), radius = box.width / 2;
      var x = (event.clientX - box.left - radius) / radius / RIM;
      var y = (box.top + radius - event.clientY) / radius / RIM;
      var excess = Math.max(1, Math.sqrt(x * x + y * y));
      aim.spin(snap(x / excess), snap(y / excess));
    }

    ball.addEventListener("pointerdown", function (event) {
      if (!aim.status) return Bande.dom.toast(Bande.page.t("Set the hit point when it is your turn."));
      ball.setPointerCapture(event.pointerId);
      ball.classList.toggle("magnified", event.pointerType === "touch");
      choose(event);
    });
    ball.addEventListener("pointermove", choose);
    ball.addEventListener("lostpointercapture", function () {
      ball.classList.remove("magnified");
    });

    return function () {
      ball.classList.toggle("idle", !aim.status);
      ball.style.setProperty("--x", String(aim.stroke.spin_x * RIM));
      ball.style.setProperty("--y", String(aim.stroke.spin_y * RIM));
    };
  }

  return { attach: attach };
})();
