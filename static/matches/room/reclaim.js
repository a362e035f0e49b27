/** A guest's seat that changes browsers: claiming it by its name, and taking it back from whoever did. */
Bande.reclaim = (function () {
  "use strict";

  var t = Bande.page.t;

  function field() {
    return /** @type {HTMLInputElement} */ (Bande.dom.byId("seat-name"));
  }

  /** What the seat's first browser is told, if anything. @param {AnyRoomView} view */
  function call(view) {
    return view.status.taken_over && !view.gone ? t("Your seat was taken over") : "";
  }

  /** @param {AnyRoomView} view @returns {CardStep | null} */
  function step(view) {
    var status = view.status, label = t("Take my seat back");
    if (call(view)) {
      var note = t("While you were away, another browser gave your name and got your seat.");
      return { title: call(view), note: note, action: "retake", label: label };
    }
    if (status.you !== null || !status.code || !view.live.reclaimable.length) return null;
    var offer = t("A guest has lost the connection. If that is you, carry on here.");
    return { title: t("Is this your seat?"), note: offer, action: "reclaim", label: label };
  }

  /** The name is never filled in, so that no seat is taken by a stray tap. @param {boolean} wanted */
  function ask(wanted) {
    field().disabled = /** @type {HTMLElement} */ (field().parentNode).hidden = !wanted;
  }

  function given() {
    return field().disabled ? undefined : field().value.trim();
  }

  return { call: call, step: step, ask: ask, given: given };
})();
