/** The one button in the info line: to skip a slow roll, or to break anew after a weak break. */
Bande.offers = (function () {
  "use strict";

  var t = Bande.page.t;

  /** @param {TableFlow} flow @returns {(view: TableView) => void} */
  function attach(flow) {
    Bande.dom.byId("offer").addEventListener("click", function () {
      var view = flow.view();
      if (view && view.status.may_rerack) flow.act("rerack", {});
      else flow.finish();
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
      var status = view.status, mayRerack = status.may_rerack && status.turn === status.you;
      Bande.dom.text("offer", mayRerack ? t("Break anew") : t("Skip"));
      Bande.dom.show("offer", mayRerack || view.slow);
    };
  }

  return { attach: attach };
})();
