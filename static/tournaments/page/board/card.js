/** A pairing's card, in a bracket or among the fixtures. It opens the details. */
Bande.pairingCard = (function () {
  "use strict";

  var make = Bande.dom.make;

  /** An empty card for `paint`. @param {Pairing} pairing */
  function create(pairing) {
    var card = Bande.tournamentParts.button("pairing-" + pairing.number, "pairing", [], Bande.pairingDetails.open.bind(null, pairing.number));
    card.setAttribute("aria-haspopup", "dialog");
    return card;
  }

  /** @param {Pairing} pairing @param {number} index */
  function classes(pairing, index) {
    var words = Bande.pairingWords, lost = pairing.state === "finished" && !words.isDraw(pairing);
    return [
      "side",
      pairing.entrants[index] === null ? "vacant" : pairing.won_by === index ? "ahead" : lost ? "beaten" : "",
      Bande.tournament.ownSide(pairing) === index ? "you" : "",
      pairing.state === "due" && pairing.ready[index] ? "set" : ""
    ].join(" ");
  }

  /** Touches only a card that has changed. @param {Pairing} pairing @param {number} label */
  function paint(pairing, label) {
    var words = Bande.pairingWords, card = Bande.dom.byId("pairing-" + pairing.number), state = words.state(pairing);
    var sides = [0, 1].map(function (index) {
      return [classes(pairing, index), words.side(pairing, index), words.mark(pairing, index)];
    });
    var key = JSON.stringify([sides, state]), isRunning = Bande.tournament.status().state === "running";
    if (card.dataset.key === key) return;
    card.dataset.key = key;
    card.title = state;
    card.className = "pairing " + (isRunning || pairing.state === "finished" ? pairing.state : "waiting") + (Bande.tournament.ownSide(pairing) < 0 ? "" : " own");
    Bande.dom.fill(card, [make("span", "tag", [String(label)])].concat(sides.map(function (side) {
      return make("span", side[0], [make("span", "name", [make("b", "", [side[1]])]), make("span", "mark", [side[2]])]);
    })));
  }

  return { create: create, paint: paint };
})();
