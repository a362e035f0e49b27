/** Offering a draw, and answering an offer. */
Bande.draw = (function () {
  "use strict";

  var t = Bande.page.t, byId = Bande.dom.byId;

  /** The seat whose offer stands; a shot on the screen has ended it. @param {PoolStatus} status */
  function offeredBy(status) {
    return status.phase === "aim" ? status.draw_offer : null;
  }

  /** @param {TableFlow} flow */
  function attach(flow) {
    var dialog = /** @type {HTMLDialogElement} */ (byId("draw-dialog"));
    /** @type {PoolStatus | undefined} */
    var last;
    var mine = false, theirs = false;

    function open() {
      if (mine) Bande.dom.toast(t("Your offer stands until the next shot."));
      else dialog.showModal();
    }

    byId("draw").onclick = open;
    byId("draw-yes").onclick = function () {
      flow.act("offer_draw", {});
    };
    byId("draw-no").onclick = function () {
      if (theirs) flow.act("decline_draw", {});
    };

    /** @type {Presenter} */
    function show(view) {
      var status = view.status, parts = Bande.parts, by = offeredBy(status);
      var other = status.you !== null && status.seats[1 - status.you];
      var possible = Boolean(other) && status.state === "playing" && !view.closed, asked = theirs;
      var who = { name: other ? other.login : "" };
      var sameShot = last && last.next_shot === status.next_shot && last.turn === status.turn;
      if (mine && by === null && sameShot && status.phase === "aim") {
        Bande.dom.toast(t("{name} wants to play on.", who));
      }
      last = status;
      mine = possible && by === status.you;
      theirs = possible && by !== null && !mine;
      // The button under the player's finger must not change its meaning from accepting to offering.
      if (dialog.open && (!possible || (asked && !theirs))) dialog.close();
      parts.show("draw", possible);
      parts.show("draw-dot", theirs);
      parts.text("draw-title", theirs ? t("{name} offers a draw", who) : t("Offer a draw?"));
      parts.text("draw-yes", theirs ? t("Accept the draw") : t("Offer a draw"));
    }

    return { show: show, open: open };
  }

  return { attach: attach, offeredBy: offeredBy };
})();
