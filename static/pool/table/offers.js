/** The one button in the info line: to skip a slow roll, or for a choice that the rules give. */
Bande.offers = (function () {
  "use strict";

  var t = Bande.page.t;

  /** @type {(view: TableView, flow: TableFlow, aim: Aim) => {label: string, accept: () => void, pressed?: boolean} | null} */
  function offered(view, flow, aim) {
    var status = aim.status;
    if (view.slow) return { label: t("Skip"), accept: flow.finish };
    if (!status) return null;
    if (status.may_rerack) return { label: t("Break anew"), accept: flow.act.bind(null, "rerack", {}) };
    if (status.may_pass) return { label: t("Hand back"), accept: flow.act.bind(null, "pass", {}) };
    return status.may_push_out ? { label: t("Push out"), accept: aim.togglePushOut, pressed: aim.pushOut } : null;
  }

  /** @param {TableFlow} flow @param {Aim} aim @returns {(view: TableView) => void} */
  function attach(flow, aim) {
    var button = Bande.dom.byId("offer");
    /** @type {ReturnType<typeof offered>} */
    var offer = null;

    button.addEventListener("click", function (event) {
      // A second tap would take the push out back, and the shot would be a foul.
      if (offer && offer.pressed !== undefined) Bande.taps.rest(button);
      if (offer) offer.accept();
      // Otherwise Enter, meant for the shot, would press it again.
      if (event.detail) button.blur();
    });
    Bande.dom.byId("table").addEventListener("pointerdown", function (event) {
      var view = flow.view();
      if (!view || !view.slow) return;
      event.stopPropagation();
      flow.finish();
    });
    addEventListener("keydown", function (event) {
      if (event.key === "Escape") flow.finish();
    });

    return function (view) {
      var before = offer;
      offer = offered(view, flow, aim);
      // A second tap on Skip must not take the choice that appears in its place.
      if (offer && !view.slow && (!before || offer.label !== before.label)) Bande.taps.rest(Bande.dom.byId("info"));
      Bande.dom.text("offer", offer ? offer.label : "");
      Bande.dom.mark("offer", "primary", offer && offer.pressed);
      if (offer && offer.pressed !== undefined) button.setAttribute("aria-pressed", String(offer.pressed));
      else button.removeAttribute("aria-pressed");
    };
  }

  return { attach: attach };
})();
