/** What the people at a table see of each other: the chat, offers of a draw and the spectators. */
Bande.company = (function () {
  "use strict";

  var t = Bande.page.t;

  /** The seat whose offer stands; a shot on the screen has ended it. @param {PoolStatus} status */
  function offeredBy(status) {
    return status.phase === "aim" ? status.draw_offer : null;
  }

  /** @type {(flow: TableFlow, page: OnlinePage) => Presenter} */
  function attach(flow, page) {
    if (!document.getElementById("chat")) return showSpectators;
    var chat = Bande.chat.attach(page.base + "chat", Bande.bubbles.hear);
    var draw = Bande.draw.attach(flow, t("Your offer stands until the next shot."));
    var wasMyTurn = false;

    /** @param {PoolStatus} status @param {number} index */
    function showBubble(status, index) {
      var words = Bande.bubbles.lastWords(status.seats, index);
      if (words || offeredBy(status) !== index) return Bande.bubbles.show(index, words, chat.open);
      var asked = status.you === 1 - index;
      words = asked ? t("A draw? Answer here") : t("Offers a draw");
      Bande.bubbles.show(index, words, asked ? draw.open : chat.open);
    }

    return function (view) {
      var status = view.status, me = status.you !== null && !view.closed && status.seats[status.you];
      var myTurn = status.state === "playing" && status.turn === status.you;
      if (myTurn && !wasMyTurn) chat.makeWay();
      wasMyTurn = myTurn;
      chat.show({
        latest: view.live.chat || 0,
        seat: me ? status.you : null,
        party: status.seats.map(function (seat) {
          return seat && seat.login;
        }).join(),
        now: view.now
      });
      var other = me && status.state === "playing" && status.seats[1 - Number(status.you)];
      draw.show({
        opponent: other ? other.login : null,
        you: status.you,
        by: offeredBy(status),
        moment: status.phase === "aim" ? status.next_shot + " " + status.turn : null
      });
      showBubble(status, 0);
      showBubble(status, 1);
      showSpectators(view);
    };
  }

  /** @type {Presenter} */
  function showSpectators(view) {
    var count = view.live.spectators || 0;
    Bande.parts.show("spectators", count > 0);
    Bande.parts.text("spectator-count", String(count));
  }

  return { attach: attach };
})();
