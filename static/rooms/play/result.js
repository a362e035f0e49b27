/** What the card says of a game for two that is over. */
Bande.roomResult = (function () {
  "use strict";

  var dom = Bande.dom, root = Bande.page.settings.root;

  /** @param {RoomView} view @param {boolean} over False clears the result. */
  function show(view, over) {
    var outcome = over ? view.status.outcome : null;
    var you = view.status.you, won = outcome && you !== null && outcome.winner === you ? outcome : null;
    dom.mark("card", "won", won);
    dom.show("aftermath", Boolean(outcome));
    dom.text("card-reason", outcome ? outcome.words : "");
    Bande.celebration.showPrize(won ? won.prize : 0);
    if (!outcome) return;
    dom.text("rating", you === null ? "" : Bande.celebration.rating(outcome.ratings, you));
    dom.mark("rating", "up", you !== null && outcome.ratings && outcome.ratings[you] > 0);
    dom.show("replay", view.status.ply > 0 && Boolean(outcome.record));
    dom.byId("replay").setAttribute("href", root + "/rooms/games/" + outcome.record);
  }

  /** @param {RoomView} view */
  function announce(view) {
    var status = view.status;
    if (status.outcome) Bande.celebration.announce(status.outcome, status.you === null ? -1 : status.you);
  }

  return { show: show, announce: announce };
})();
