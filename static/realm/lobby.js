/** The realm's card in the lobby. */
(function () {
  "use strict";

  /** @param {Crowd} crowd */
  Bande.lobby.sections.realm = function (crowd) {
    Bande.lobby.showCrowd("realm", crowd);
  };
})();
