/** Who is playing each of the rooms' games. */
(function () {
  "use strict";

  /** @param {{[game: string]: Crowd}} games */
  Bande.lobby.sections.rooms = function (games) {
    Object.keys(games).forEach(function (game) {
      Bande.lobby.showCrowd(game, games[game]);
    });
  };
})();
