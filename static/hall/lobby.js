/** Polls the lobby and hands each game its part of the listing. */
Bande.lobby = (function () {
  "use strict";

  /** @type {{[game: string]: (listing: any) => void}} */
  var sections = {};

  document.addEventListener("DOMContentLoaded", function () {
    Bande.link.open({
      base: "/api/lobby/",
      /** @param {Versioned & {games: {[game: string]: any}}} status */
      onStatus: function (status) {
        Object.keys(sections).forEach(function (game) {
          sections[game](status.games[game]);
        });
      }
    });
  });

  /** Says on a game's card how many are playing it. @param {string} game @param {number} players */
  function count(game, players) {
    var t = Bande.page.t;
    Bande.dom.text("playing-" + game, players ? t("{count} playing now", { count: players }) : t("No account needed"));
    Bande.dom.mark("playing-" + game, "busy", players);
  }

  return { sections: sections, count: count };
})();
