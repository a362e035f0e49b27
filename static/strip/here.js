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

  /** @param {string} page */
  function shows(page) {
    return page === path || page === named;
  }

  /** @param {Engagement} game */
  function showsGame(game) {
    return shows(game.page) || game.api === base;
  }

  /** @param {Engagement} game */
  function callsAway(game) {
    return game.calls && !showsGame(game);
  }

  /** Whether the viewer is playing a person on this page. @param {News} news */
  function isBusy(news) {
    return news.games.some(function (game) {
      return game.calls && game.opponents.length && game.state !== "waiting" && showsGame(game);
    });
  }

  /** @param {Notice} notice */
  function showsEnd(notice) {
    if (notice.kind === "placed" || notice.kind === "tournament_cancelled") return notice.page === path;
    return notice.record !== null && (notice.record === record || notice.page === path);
  }

  /** The game's own page says whose turn it is. @param {Notice} notice */
  function showsTurn(notice) {
    return (notice.kind === "your_turn" || notice.kind === "accepted") && (notice.page === path || "/api" + notice.page + "/" === base);
  }

  return { note: note, shows: shows, showsGame: showsGame, callsAway: callsAway, isBusy: isBusy, showsEnd: showsEnd, showsTurn: showsTurn };
})();
