/** The duel's card in the lobby. */
(function () {
  "use strict";

  /** @param {Crowd & {available: boolean}} listing */
  Bande.lobby.sections.mace = function (listing) {
    Bande.dom.show("play-mace", listing.available);
    Bande.dom.show("no-mace", !listing.available);
    if (listing.available) Bande.lobby.showCrowd("mace", listing);
    else Bande.dom.text("playing-mace", "");
  };
})();
