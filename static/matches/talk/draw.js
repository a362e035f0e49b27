/** Offering a draw, and answering an offer. */
Bande.draw = (function () {
  "use strict";

  var t = Bande.page.t, byId = Bande.dom.byId;

  /**
   * @param {Pick<Link, "act">} link @param {string} reminder Says how long one's own offer stands.
   * @returns {(state: DrawState) => DrawOffer | null}
   */
  function attach(link, reminder) {
    var dialog = Bande.dom.dialog("draw");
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

    return function (state) {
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
      if (state.by === null) return null;
      if (state.you !== 1 - state.by) return { seat: state.by, words: t("Offers a draw") };
      return { seat: state.by, words: t("A draw? Answer here"), answer: open };
    };
  }

  return { attach: attach };
})();
