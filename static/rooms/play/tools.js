/** The buttons around a board: resigning, draws, the chat and the spectators' link. */
Bande.roomTools = (function () {
  "use strict";

  var dom = Bande.dom;

  /** @param {RoomFeed<RoomStatus>} room @returns {(view: RoomView) => void} */
  function attach(room) {
    var showTalk = Bande.talk.attach(room.base);
    var showDraw = Bande.draw.attach(room, Bande.page.t("Your offer stands until your opponent answers or moves."));
    var resigning = dom.dialogOf("resign"), watchLink = Bande.copying.offer("watch-link", dom.byId("watch-copy"));
    watchLink.value = Bande.page.forOthers(Bande.page.settings.root + room.view().status.watch);
    dom.dialogOf("watch");
    dom.byId("resign-yes").onclick = function () {
      room.act("resign", {});
    };

    return function (view) {
      // The computer takes no part in chat or draws.
      var status = view.status, human = view.opponent && view.opponent.kind !== "computer" ? view.opponent : null;
      var offer = showDraw({
        opponent: view.inPlay && human ? human.login : null,
        you: status.you,
        by: status.draw_offer,
        moment: status.round + " " + status.ply
      });
      showTalk(Bande.roomFeed.talk(view, status.seats), offer);
      if (resigning.open && !view.inPlay) resigning.close();
      dom.show("chat-toggle", !view.opponent || Boolean(human));
      dom.show("resign", view.inPlay);
      dom.text("spectator-count", view.live.spectators ? String(view.live.spectators) : "");
    };
  }

  return { attach: attach };
})();
