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

  return { sections: sections };
})();
