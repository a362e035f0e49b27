/** The chat and the offers of a draw at a board. The computer takes part in neither. */
Bande.roomTalk = (function () {
  "use strict";

  /** @param {RoomFeed} room @returns {(view: RoomView) => void} */
  function attach(room) {
    var showTalk = Bande.talk.attach(room.base);
    var showDraw = Bande.draw.attach(room, Bande.page.t("Your offer stands until your opponent answers or moves."));

    return function (view) {
      var status = view.status, human = view.opponent && view.opponent.kind !== "computer" ? view.opponent : null;
      var offer = showDraw({
        opponent: view.inPlay && human ? human.login : null,
        you: status.you,
        by: status.draw_offer,
        moment: status.round + " " + status.ply
      });
      showTalk(Bande.roomFeed.talk(view, status.seats), offer);
      Bande.dom.show("chat-toggle", !view.opponent || Boolean(human));
    };
  }

  return { attach: attach };
})();
