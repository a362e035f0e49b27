/** Offering a draw, and answering an offer. */
Bande.draw = (function () {
  "use strict";

  var t = Bande.page.t, byId = Bande.dom.byId;

  /** @param {Pick<Link, "act">} link @param {string} reminder Says how long one's own offer stands. */
  function attach(link, reminder) {
    var dialog = /** @type {HTMLDialogElement} */ (byId("draw-dialog"));
    /** @type {string | null} */
    var moment = null;
    var mine = false, theirs = false;

    function open() {
      if (mine) Bande.dom.toast(reminder);
      else dialog.showModal();
    }

    byId("draw").onclick = open;
    byId("draw-yes").onclick = function () {
      link.act("offer_draw", {});
    };
    byId("draw-no").onclick = function () {
      if (theirs) link.act("decline_draw", {});
    };

    /** @param {DrawState} state */
    function show(state) {
      var possible = state.opponent !== null, asked = theirs, who = { name: state.opponent || "" };
      if (mine && possible && state.by === null && state.moment !== null && state.moment === moment) {
        Bande.dom.toast(t("{name} wants to play on.", who));
      }
      moment = state.moment;
      mine = possible && state.by === state.you;
      theirs = possible && state.by !== null && !mine;
      // The button under the player's finger must not change its meaning from accepting to offering.
      if (dialog.open && (!possible || (asked && !theirs))) dialog.close();
      Bande.dom.show("draw", possible);
      Bande.dom.show("draw-dot", theirs);
      Bande.dom.text("draw-title", theirs ? t("{name} offers a draw", who) : t("Offer a draw?"));
      Bande.dom.text("draw-yes", theirs ? t("Accept the draw") : t("Offer a draw"));
    }

    return { show: show, open: open };
  }

  return { attach: attach };
})();
