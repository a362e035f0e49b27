/** The duel's card in the lobby. */
(function () {
  "use strict";

  Bande.lobby.follow("mace", function (/** @type {Crowd & {available: boolean}} */ listing) {
    Bande.dom.show("play-mace", listing.available);
    Bande.dom.show("no-mace", !listing.available);
    if (listing.available) Bande.lobby.showCrowd("mace", listing);
    else Bande.dom.text("playing-mace", "");
  });
})();
