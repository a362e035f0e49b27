/** Which game this page shows. The strip has nothing to say about that one. */
Bande.here = (function () {
  "use strict";

  var path = location.pathname.slice(Bande.page.settings.root.length);
  var base = "", record = "";
  var named = Bande.dom.byId("strip").dataset.page;

  /** @param {string} polled @param {any} status Of any game. */
  function note(polled, status) {
    base = polled;
    record = (status.outcome && status.outcome.record) || (status.state === "finished" && status.record) || "";
  }

  /** @param {Engagement} game */
  function callsAway(game) {
    return game.calls && game.page !== path && game.api !== base && game.page !== named;
  }

  /** @param {Notice} notice */
  function showsEnd(notice) {
    return notice.record !== null && (notice.record === record || notice.page === path);
  }

  /** The game's own page says whose turn it is. @param {Notice} notice */
  function showsTurn(notice) {
    return notice.kind === "your_turn" && (notice.page === path || "/api" + notice.page + "/" === base);
  }

  return { note: note, callsAway: callsAway, showsEnd: showsEnd, showsTurn: showsTurn };
})();
