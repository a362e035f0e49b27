/** The buttons around the game: the rules, the sound, the computers, leaving and starting again. */
Bande.kniffelTools = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom;

  /** What leaving would mean. @param {KniffelStatus} status @param {KniffelSeat} me */
  function consequence(status, me) {
    if (status.state !== "playing") return t("You give up your seat. The result stands.");
    var company = status.seats.some(function (player) {
      return player !== me && player.kind !== "computer";
    });
    var kept = me.kind === "account" && Object.keys(me.card).some(function (field) {
      return me.card[field] !== null;
    });
    return (company ? t("The game goes on without you, and you cannot come back to it.") : t("That ends the game.")) + " " +
      (kept ? t("Your history keeps the unfinished card, which counts for nothing.") : t("Your score card is not kept."));
  }

  /** @param {RoomFeed} room @returns {(view: KniffelView) => void} */
  function attach(room) {
    var restarting = dom.dialogOf("restart");
    dom.dialogOf("rules");
    dom.dialogOf("leave");
    Bande.sound.muteWith(dom.byId("mute"));
    dom.byId("add-computer").onclick = room.act.bind(null, "add_computer", {}, undefined);
    dom.byId("remove-computer").onclick = room.act.bind(null, "remove_computer", {}, undefined);
    dom.byId("leave-yes").onclick = room.leave;

    return function (view) {
      var status = view.status;
      dom.byId("restart-yes").onclick = room.act.bind(null, "restart", { record: status.record }, undefined);
      if (restarting.open && !view.inPlay) restarting.close();
      if (status.you !== null) dom.text("leave-note", consequence(status, status.seats[status.you]));
      dom.show("restart", view.inPlay && status.you === status.creator && !status.occasion);
      dom.show("leave", status.you !== null && !view.gone && status.state !== "waiting");
    };
  }

  return { attach: attach };
})();
