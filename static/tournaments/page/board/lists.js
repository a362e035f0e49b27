/** The viewer's own games, and the games that can be watched now. */
Bande.pairingLists = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom, make = dom.make, feed = Bande.tournament, parts = Bande.tournamentParts;

  /** @param {Pairing} pairing @param {number} side @returns {string[]} A class and a word. */
  function verdict(pairing, side) {
    if (Bande.pairingWords.isRest(pairing)) return ["", "–"];
    if (pairing.state !== "finished") return pairing.state === "waiting" ? ["", t("To come")] : ["now", t("Now")];
    if (pairing.won_by === side) return ["won", t("Won")];
    return Bande.pairingWords.isDraw(pairing) ? ["", t("Draw")] : ["lost", t("Lost")];
  }

  /** @param {string} round @param {string[]} names */
  function caption(round, names) {
    return make("span", "caption", [make("small", "muted", [round])].concat(names.map(function (name) {
      return make("span", "name", [make("b", "", [name])]);
    })));
  }

  /** @param {Pairing} pairing */
  function ownRow(pairing) {
    var words = Bande.pairingWords, side = feed.ownSide(pairing), outcome = verdict(pairing, side);
    var score = pairing.score[0] + pairing.score[1] > 1 ? " " + pairing.score[side] + "–" + pairing.score[1 - side] : "";
    var content = [caption(words.round(pairing), [words.side(pairing, 1 - side)]), make("span", "outcome " + outcome[0], [outcome[1] + score])];
    return make("li", "", [parts.button("own-" + pairing.number, "", content, Bande.pairingDetails.open.bind(null, pairing.number))]);
  }

  /** @param {Pairing} pairing */
  function liveRow(pairing) {
    var words = Bande.pairingWords, names = [words.side(pairing, 0), words.side(pairing, 1)];
    var link = parts.link("watch-" + pairing.number, pairing.watch || "", t("Watch"));
    link.appendChild(make("span", "unseen", [" " + names.join(" – ")]));
    return make("li", "", [caption(words.round(pairing), names), link]);
  }

  /** @param {string} id @param {Pairing[]} pairings @param {(pairing: Pairing) => HTMLElement} row */
  function fill(id, pairings, row) {
    dom.show(id, pairings.length > 0);
    dom.rebuild(id + "-list", pairings, function () { return pairings.map(row); });
  }

  /** @param {TournamentStatus} status */
  function show(status) {
    var shown = Bande.pairingWords.tree().shown, isRunning = status.state === "running";
    fill("path", status.pairings.filter(function (pairing) {
      return feed.ownSide(pairing) >= 0 && (!feed.isKnockout || pairing.number in shown) && (isRunning || pairing.state === "finished");
    }), ownRow);
    fill("live", status.pairings.filter(function (pairing) { return pairing.watch && feed.ownSide(pairing) < 0; }), liveRow);
    dom.show("legend", isRunning);
  }

  return { show: show };
})();
