/** The chat and the offers of a draw at a table. The computer's has neither. */
Bande.tableTalk = (function () {
  "use strict";

  /** @type {(flow: TableFlow, page: OnlinePage) => Presenter} */
  function attach(flow, page) {
    var showTalk = Bande.talk.attach(page.base);
    var showDraw = Bande.draw.attach(flow, Bande.page.t("Your offer stands until the next shot."));

    return function (view) {
      var status = view.status, me = status.you !== null && !view.closed && status.seats[status.you];
      var playing = status.state === "playing", other = me && playing && status.seats[1 - Number(status.you)];
      // A shot on the screen has ended any offer.
      var aiming = status.phase === "aim";
      var offer = showDraw({
        opponent: other ? other.login : null,
        you: status.you,
        by: aiming ? status.draw_offer : null,
        moment: aiming ? status.next_shot + " " + status.turn : null
      });
      showTalk({
        latest: view.live.chat || 0,
        seat: me ? status.you : null,
        party: status.seats.map(function (seat) {
          return seat && seat.login;
        }).join(),
        now: view.now,
        speakers: status.seats,
        myTurn: playing && status.turn === status.you,
        over: Boolean(status.outcome)
      }, offer);
    };
  }

  return { attach: attach };
})();
