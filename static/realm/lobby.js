/**
 * The realm's card in the lobby.
 * @param {Crowd} crowd
 */
Bande.lobby.sections.realm = function (crowd) {
  "use strict";

  Bande.lobby.showCrowd("realm", crowd);
};
