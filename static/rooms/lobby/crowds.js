/** Who is playing each of the rooms' games. */
Bande.lobby.follow("rooms", function (/** @type {{[game: string]: Crowd}} */ games) {
  "use strict";

  Object.keys(games).forEach(function (game) {
    Bande.lobby.showCrowd(game, games[game]);
  });
});
