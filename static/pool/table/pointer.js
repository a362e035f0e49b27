/** Turns pointer events into gestures. Only a clean release inside the window completes one. */
Bande.pointer = (function () {
  "use strict";

  /** @param {PointerEvent} event @returns {Point} */
  function position(event) {
    return [event.clientX, event.clientY];
  }

  /** @param {PointerEvent} event */
  function inWindow(event) {
    var x = event.clientX, y = event.clientY;
    return x >= 0 && y >= 0 && x <= innerWidth && y <= innerHeight;
  }

  /** @param {HTMLElement} surface @param {Scene} scene @param {Aim} aim */
  function attach(surface, scene, aim) {
    var gestures = Bande.gestures.create(scene, aim);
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

    surface.addEventListener("pointerdown", function (event) {
      if (!aim.status || !event.isPrimary || event.button) return;
      surface.setPointerCapture(event.pointerId);
      pressedAt = position(event);
      gesture = gestures.press(pressedAt, !touching);
    });

    surface.addEventListener("pointermove", function (event) {
      if (!event.isPrimary) return;
      if (gesture) {
        // Outside the window the cue goes slack, which shows that letting go there does nothing.
        if (event.buttons > 1) cancel();
        else if (surface.hasPointerCapture(event.pointerId)) {
          gesture.move(inWindow(event) ? position(event) : pressedAt);
        }
      } else if (aim.status && event.pointerType === "mouse") {
        gestures.hover(position(event));
        surface.classList.toggle("gripping", gestures.grips(position(event), true));
      }
    });

    surface.addEventListener("pointerup", function (event) {
      var finished = gesture;
      if (!finished || !inWindow(event)) return cancel();
      gesture = null;
      finished.end();
    });

    // Chrome takes a fast drag for a fling even where nothing scrolls, and swallows the next tap to stop it.
    addEventListener("touchmove", function (event) {
      var dragged = /** @type {Element} */ (event.target).closest("#stage, #spin");
      if (dragged && event.cancelable) event.preventDefault();
    }, { passive: false });

    surface.addEventListener("contextmenu", function (event) {
      if (aim.status) event.preventDefault();
    });

    addEventListener("keydown", function (event) {
      if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
      gesture = null;
      aim.cancel();
    });

    ["pointercancel", "blur", "resize", "visibilitychange"].forEach(function (name) {
      addEventListener(name, cancel);
    });

    return {
      /** Ends a gesture that the turn has outlived. */
      forget: function () {
        gesture = null;
        surface.classList.remove("gripping");
      },
      touching: function () {
        return touching;
      }
    };
  }

  return { attach: attach };
})();
