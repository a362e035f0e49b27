/** Sets the cue as the hint says. The power is left to the player, who finds a notch at the right place. */
Bande.hintedCue = (function () {
  "use strict";

  /** A pull this close to the hint's power falls into the notch. */
  var NOTCH = 0.03;

  /** @type {(practice: Practice, book: HintBook, parts: RoomParts) => void} */
  function set(practice, book, parts) {
    var lesson = book.lesson(practice.steps.current()), aim = parts.aim, t = Bande.page.t;
    if (!lesson || !aim.status) return;
    var stroke = lesson.advice.stroke, touching = parts.pointer.touching();
    if (lesson.advice.spot) {
      aim.carry(lesson.advice.spot);
      aim.putDown();
    }
    aim.point(stroke.dx, stroke.dy);
    aim.spin(stroke.spin_x, stroke.spin_y);
    aim.raise(stroke.elevation || 0);
    aim.pull(touching ? 0 : stroke.power);
    aim.lock(true);
    if (!touching) Bande.dom.byId("power").focus();
    Bande.dom.toast(touching ? t("The cue is set. Pull the power to the blue mark.") : t("The cue is set. Enter shoots."));
  }

  /** @type {(practice: Practice, book: HintBook, parts: RoomParts) => () => void} */
  function attach(practice, book, parts) {
    return function () {
      var lesson = book.lesson(practice.steps.current()), pulled = parts.aim.stroke.power;
      if (!lesson) return;
      var power = lesson.advice.stroke.power;
      Bande.dom.byId("power").style.setProperty("--advised", String(power));
      if (parts.pointer.busy() && pulled && pulled !== power && Math.abs(pulled - power) <= NOTCH) parts.aim.pull(power);
    };
  }

  return { set: set, attach: attach };
})();
