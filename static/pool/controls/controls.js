/** Connects every way of playing to the aim: the table itself, the controls beside it, and the keys. */
Bande.controls = (function () {
  "use strict";

  /** Degrees for one notch of the wheel, which is about 100 pixels or 3 lines. */
  var NOTCH = 0.1;

  /** @type {(scene: Scene, aim: Aim, pointer: Pointer) => void} */
  function attachTable(scene, aim, pointer) {
    var stage = Bande.dom.byId("stage"), gestures = Bande.gestures.create(scene, aim);

    pointer.listen(stage, function (at, mouse) {
      return aim.allowed() ? gestures.press(at, mouse) : null;
    });

    stage.addEventListener("pointermove", function (event) {
      if (!aim.status || pointer.busy() || event.pointerType !== "mouse") return;
      var at = Bande.pointer.position(event);
      gestures.hover(at);
      stage.classList.toggle("gripping", gestures.grips(at, true));
      stage.classList.toggle("calling", gestures.callable(at, true) >= 0);
    });

    /** @param {WheelEvent} event */
    function wheel(event) {
      if (!aim.status || aim.carrying || event.ctrlKey) return;
      event.preventDefault();
      // With Shift held, the wheel reports sideways.
      var notches = (event.deltaY || event.deltaX) / (event.deltaMode ? 3 : 100);
      aim.turn(notches * NOTCH * (event.shiftKey ? 0.1 : 1));
    }

    stage.addEventListener("wheel", wheel, { passive: false });
    Bande.dom.byId("dial").addEventListener("wheel", wheel, { passive: false });
  }

  /** @type {(scene: Scene, aim: Aim, pointer: Pointer) => () => void} Returns what shows the aim on them. */
  function attach(scene, aim, pointer) {
    attachTable(scene, aim, pointer);
    Bande.keyboard.attach(scene, aim, pointer);
    var shows = [
      Bande.spin.attach(aim, pointer),
      Bande.elevation.attach(aim, pointer),
      Bande.zoom.attach(aim),
      Bande.strips.dial(aim, pointer),
      Bande.strips.meter(aim, pointer),
      Bande.hint.attach(scene, aim)
    ];
    return function () {
      Bande.dom.mark("room", "aiming", aim.status);
      Bande.dom.mark("stage", "carrying", aim.carrying);
      shows.forEach(function (show) {
        show();
      });
    };
  }

  return { attach: attach };
})();
