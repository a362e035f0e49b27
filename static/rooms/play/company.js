/** What passes between the people in a room: the chat, draws, resigning, and the spectators' link. */
Bande.roomCompany = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom;
  var doorbell = Bande.sound.tune([988, 784, 1175], 0.16);

  /** @param {string} path */
  function offerWatching(path) {
    var address = /** @type {HTMLInputElement} */ (dom.byId("watch-link"));
    address.value = location.origin + Bande.page.settings.root + path;
    address.onclick = address.select;
    dom.byId("watch-copy").onclick = Bande.invitation.copy.bind(null, address);
    dom.dialogOf("watch");
  }

  /** @param {Pick<Link, "act">} link @param {string} base @returns {(view: RoomView) => void} */
  function attach(link, base) {
    var chat = Bande.chat.attach(base + "chat", Bande.bubbles.hear);
    var draw = Bande.draw.attach(link, t("Your offer stands until your opponent answers or moves."));
    var resigning = dom.dialogOf("resign"), wasWaiting = false, wasMyTurn = false;
    offerWatching(Bande.page.settings.page.room.watch);
    dom.byId("give-up").onclick = function () {
      link.act("resign", {});
    };

    /** @param {RoomView} view @param {number} seat */
    function showBubble(view, seat) {
      var words = Bande.bubbles.lastWords(view.status.seats, seat);
      if (words || view.status.draw_offer !== seat) return Bande.bubbles.show(seat, words, chat.open);
      var asked = view.status.you === 1 - seat;
      Bande.bubbles.show(seat, asked ? t("A draw? Answer here") : t("Offers a draw"), asked ? draw.open : chat.open);
    }

    return function (view) {
      var status = view.status, me = status.you !== null && !view.gone && status.seats[status.you];
      var human = view.opponent && view.opponent.kind !== "computer" ? view.opponent : null;
      var myTurn = view.inPlay && status.turn === status.you;
      if (myTurn && !wasMyTurn) chat.makeWay();
      wasMyTurn = myTurn;
      // Whoever moves first hears the chime for their turn instead.
      if (wasWaiting && view.inPlay && !myTurn) doorbell(1);
      wasWaiting = status.state === "waiting";
      chat.show({ latest: view.live.chat || 0, seat: me ? status.you : null, party: status.id, now: view.now });
      draw.show({
        opponent: view.inPlay && human ? human.login : null,
        you: status.you,
        by: status.draw_offer,
        moment: status.round + " " + status.ply
      });
      showBubble(view, 0);
      showBubble(view, 1);
      if (resigning.open && !view.inPlay) resigning.close();
      dom.show("resign", view.inPlay);
      dom.show("chat-toggle", !view.opponent || Boolean(human));
      dom.text("spectator-count", view.live.spectators ? String(view.live.spectators) : "");
    };
  }

  return { attach: attach };
})();
