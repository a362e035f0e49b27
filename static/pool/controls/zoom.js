/** Two fingers enlarge and move the table while aiming. It goes back to its size with the shot. */
Bande.zoom = (function () {
  "use strict";

  var MOST = 3;

  /** @param {Aim} aim @returns {() => void} Call it after every change. */
  function attach(aim) {
    var stage = Bande.dom.byId("stage"), canvas = Bande.dom.byId("table");
    var zoom = 1, shift = [0, 0];
    /** The point of the table between the fingers, and their spread at a zoom of 1. @type {{at: number[], spread: number} | null} */
    var held = null;

    /** Measured from the middle of the stage. @param {TouchList} touches */
    function fingers(touches) {
      var box = stage.getBoundingClientRect(), a = touches[0], b = touches[1];
      return {
        at: [(a.clientX + b.clientX - box.left - box.right) / 2, (a.clientY + b.clientY - box.top - box.bottom) / 2],
        spread: Math.max(1, Bande.pen.distance([a.clientX, a.clientY], [b.clientX, b.clientY]))
      };
    }

    function show() {
      canvas.style.transform = zoom > 1 ? "translate(" + shift.join("px,") + "px) scale(" + zoom + ")" : "";
      Bande.dom.mark("stage", "zoomed", zoom > 1);
    }

    /** @param {TouchEvent} event */
    function follow(event) {
      if (!aim.status || event.touches.length !== 2) return void (held = null);
      var now = fingers(event.touches), grip = held = held || {
        at: now.at.map(function (at, axis) { return (at - shift[axis]) / zoom; }),
        spread: now.spread / zoom
      };
      zoom = Math.min(MOST, Math.max(1, now.spread / grip.spread));
      shift = [canvas.offsetWidth, canvas.offsetHeight].map(function (size, axis) {
        var room = (size * (zoom - 1)) / 2;
        return Math.min(room, Math.max(-room, now.at[axis] - grip.at[axis] * zoom));
      });
      show();
      aim.pull(0);
    }

    ["touchstart", "touchmove", "touchend", "touchcancel"].forEach(function (name) {
      stage.addEventListener(name, /** @type {EventListener} */ (follow), { passive: true });
    });

    function reset() {
      if (zoom === 1) return;
      zoom = 1;
      shift = [0, 0];
      show();
    }

    addEventListener("resize", reset);
    return function () {
      if (!aim.status) reset();
    };
  }

  return { attach: attach };
})();
