/**
 * The duel's card in the lobby.
 * @param {{available: boolean, playing: number} | undefined} listing
 */
Bande.lobby.sections.mace = function (listing) {
  "use strict";

  if (!listing) return;
  Bande.dom.show("play-mace", listing.available);
  Bande.dom.show("no-mace", !listing.available);
  if (listing.available) Bande.lobby.count("mace", listing.playing);
  else Bande.dom.text("playing-mace", "");
};
