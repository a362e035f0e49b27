/** Turns pointer events into gestures. Only a clean release inside the window completes one. */
Bande.pointer = (function () {
  "use strict";

  /** @param {MouseEvent} event @returns {Point} */
  function position(event) {
    return [event.clientX, event.clientY];
  }

  /** @param {PointerEvent} event */
  function inWindow(event) {
    var x = event.clientX, y = event.clientY;
    return x >= 0 && y >= 0 && x <= innerWidth && y <= innerHeight;
  }

  /** @returns {Pointer} */
  function create() {
    /** @type {Gesture | null} */
    var gesture = null;
    /** @type {Point} */
    var pressedAt;
    var touching = matchMedia("(pointer: coarse)").matches;

    function cancel() {
      var interrupted = gesture;
      gesture = null;
      if (interrupted) interrupted.cancel();
    }

    // On the way down, so that a second finger counts wherever it lands.
    addEventListener("pointerdown", function (event) {
      touching = event.pointerType !== "mouse";
      cancel();
    }, true);

    ["pointercancel", "blur", "resize", "visibilitychange"].forEach(function (name) {
      addEventListener(name, cancel);
    });

    /** @type {Pointer["listen"]} */
    function listen(surface, press) {
      /** Whatever a page lays over the table keeps its events. @param {Event} event */
      function own(event) {
        return event.target === surface || event.target instanceof HTMLCanvasElement;
      }

      surface.addEventListener("pointerdown", function (event) {
        if (!own(event) || !event.isPrimary || event.button) return;
        pressedAt = position(event);
        gesture = press(pressedAt, !touching);
        if (gesture) surface.setPointerCapture(event.pointerId);
      });

      surface.addEventListener("pointermove", function (event) {
        if (!gesture || !surface.hasPointerCapture(event.pointerId) || !event.isPrimary) return;
        // Outside the window the cue goes slack, which shows that letting go there does nothing.
        if (event.buttons > 1) cancel();
        else if (inWindow(event)) gesture.move(position(event));
        else if (!gesture.harmless) gesture.move(pressedAt);
      });

      surface.addEventListener("pointerup", function (event) {
        var finished = gesture;
        if (!finished || !inWindow(event)) return cancel();
        gesture = null;
        finished.end();
      });

      // Chrome takes a fast drag for a fling even where nothing scrolls, and swallows the next tap.
      surface.addEventListener("touchmove", function (event) {
        if (event.cancelable && own(event)) event.preventDefault();
      }, { passive: false });

      surface.addEventListener("contextmenu", function (event) {
        if (own(event)) event.preventDefault();
      });
    }

    return {
      listen: listen,
      forget: function () {
        gesture = null;
      },
      busy: function () {
        return gesture !== null;
      },
      touching: function () {
        return touching;
      }
    };
  }

  return { create: create, position: position };
})();
