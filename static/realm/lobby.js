/** The realm's card in the lobby. */
(function () {
  "use strict";

  Bande.lobby.follow("realm", function (/** @type {Crowd} */ crowd) {
    Bande.lobby.showCrowd("realm", crowd);
  });
})();
