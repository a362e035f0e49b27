/**
 * Turns mouse, touch and keys into taps and drags. Taps are clicks, so that screen readers make them too.
 * @param {HTMLElement} root
 * @param {BoardGestures} on
 */
Bande.boardGestures = function (root, on) {
  "use strict";

  var DRAG_PIXELS = 6;
  /** @type {{pointer: number, x: number, y: number, square: string | null, place: string | null} | null} */
  var press = null;
  var dragged = false;

  /** @param {EventTarget | null} target */
  function squareOf(target) {
    return target instanceof HTMLElement && root.contains(target) ? target.getAttribute("data-square") : null;
  }

  /** Ends a drag without putting the piece down, as when the position has changed. */
  function forget() {
    press = null;
  }

  /** @param {string | null} square */
  function release(square) {
    var carrying = press && press.place;
    forget();
    if (carrying) on.putDown(square);
  }

  root.addEventListener("pointerdown", function (event) {
    if (!event.isPrimary || event.button) return release(null);
    dragged = false;
    var square = squareOf(event.target);
    var inHand = event.target instanceof HTMLElement && event.target.hasAttribute("data-on");
    press = { pointer: event.pointerId, x: event.clientX, y: event.clientY, square: square, place: null };
    if (!square && !inHand) forget();
  });

  root.addEventListener("pointermove", function (event) {
    if (!press || press.pointer !== event.pointerId) return;
    // The button was let go outside the board.
    if (!event.buttons) return release(null);
    if (!press.place) {
      if (Math.abs(event.clientX - press.x) + Math.abs(event.clientY - press.y) < DRAG_PIXELS) return;
      press.place = on.lift(press.square);
      if (!press.place) return forget();
      dragged = true;
      root.setPointerCapture(event.pointerId);
    }
    var box = root.getBoundingClientRect();
    var x = ((event.clientX - box.left) / box.width) * 100;
    var y = ((event.clientY - box.top) / box.height) * 100;
    on.carry(press.place, Math.max(4, Math.min(96, x)), Math.max(4, Math.min(96, y)));
  });

  root.addEventListener("pointerup", function (event) {
    if (!press || press.pointer !== event.pointerId) return;
    release(squareOf(document.elementFromPoint(event.clientX, event.clientY)));
  });

  // Otherwise Chromium takes a quick drag for a fling, and swallows the next tap to stop it.
  root.addEventListener(
    "touchmove",
    function (event) {
      if (press && press.place && event.cancelable) event.preventDefault();
    },
    { passive: false }
  );

  root.addEventListener("pointercancel", function () {
    release(null);
  });

  root.addEventListener("contextmenu", function (event) {
    if (!press || !press.place) return;
    event.preventDefault();
    release(null);
  });

  root.addEventListener("click", function (event) {
    var square = squareOf(event.target);
    // A click from a key has no detail, and cannot be the end of a drag.
    if (square && !(dragged && event.detail)) on.tap(square);
  });

  root.addEventListener("keydown", function (event) {
    if (event.key !== "Escape") return;
    forget();
    on.cancel();
  });

  return { forget: forget };
};
