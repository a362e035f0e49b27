/** What the people at a table see of each other: the chat, offers of a draw and the spectators. */
Bande.company = (function () {
  "use strict";

  var t = Bande.page.t;
  var BUBBLE_MS = 3500, MS_PER_CHARACTER = 40;

  /** @type {(flow: TableFlow, page: OnlinePage) => Presenter} */
  function attach(flow, page) {
    if (!document.getElementById("chat")) return showSpectators;
    /** @type {{[login: string]: {words: string, until: number}}} */
    var said = Object.create(null);
    var chat = Bande.chat.attach(page.base + "chat", function (login, words) {
      said[login] = { words: words, until: Date.now() + BUBBLE_MS + MS_PER_CHARACTER * words.length };
    });
    var draw = Bande.draw.attach(flow);
    var wasMyTurn = false;

    /** @param {PoolStatus} status @param {number} index */
    function showBubble(status, index) {
      var seat = status.seats[index], line = seat && said[seat.login];
      var words = line && line.until > Date.now() ? line.words : "";
      if (words || Bande.draw.offeredBy(status) !== index) return Bande.bubbles.show(index, words, chat.open);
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
        login: me ? me.login : null,
        party: status.seats.map(function (seat) {
          return seat && seat.login;
        }).join(),
        now: view.now
      });
      draw.show(view);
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
