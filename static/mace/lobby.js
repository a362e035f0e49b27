/** The duel's card in the lobby. */
(function () {
  "use strict";

  Bande.lobby.follow("mace", function (/** @type {Crowd & {available: boolean}} */ listing) {
    if (listing.available) return Bande.lobby.showCrowd("mace", listing);
    Bande.dom.rebuild("playing-mace", null, function () { return [Bande.dom.byId("play-mace").getAttribute("data-closed")]; });
  });
})();
