/** How far the cue is raised, on a club table. A tap goes to the next step, and a drag sets any angle. */
Bande.elevation = (function () {
  "use strict";

  var STEPS = [0, 10, 25, 45, 75], STEEPEST = 75;
  /** In CSS pixels. */
  var SLACK = 5, DEGREES_PER_PIXEL = 0.6;

  /** @param {Aim} aim */
  function step(aim) {
    if (!aim.status || !Bande.equipment.of(aim.status).isClub) return;
    aim.raise(STEPS.filter(function (degrees) { return degrees > (aim.stroke.elevation || 0); })[0] || 0);
    Bande.speech.say(Bande.page.t("Cue raised by {degrees}°", { degrees: aim.stroke.elevation || 0 }));
  }

  /** @type {(aim: Aim, pointer: Pointer) => () => void} Returns what shows the aim's elevation. */
  function attach(aim, pointer) {
    var button = Bande.dom.byId("raise");

    pointer.listen(button, function (start) {
      if (!aim.allowed()) return null;
      var before = aim.stroke.elevation || 0, dragged = false;
      return {
        harmless: true,
        move: function (at) {
          dragged = dragged || Math.abs(start[1] - at[1]) > SLACK;
          var degrees = Math.round(before + (start[1] - at[1]) * DEGREES_PER_PIXEL);
          if (dragged) aim.raise(Math.max(0, Math.min(STEEPEST, degrees)));
        },
        end: function () {
          if (!dragged) step(aim);
        },
        cancel: aim.raise.bind(null, before)
      };
    });
    button.addEventListener("click", function (event) {
      if (!event.detail && aim.allowed()) step(aim);
    });

    return function () {
      var degrees = aim.stroke.elevation || 0;
      button.style.setProperty("--raised", degrees + "deg");
      Bande.dom.mark("raise", "raised", degrees > 0);
      Bande.dom.text("degrees", degrees + "°");
    };
  }

  return { attach: attach, step: step };
})();
