/**
 * Who is playing each of the rooms' games.
 * @param {{[game: string]: Crowd}} games
 */
Bande.lobby.sections.rooms = function (games) {
  "use strict";

  Object.keys(games).forEach(function (game) {
    Bande.lobby.showCrowd(game, games[game]);
  });
};
