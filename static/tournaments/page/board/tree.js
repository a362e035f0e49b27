/** The shape of a knockout: its rounds, and where each pairing stands. */
Bande.bracketTree = (function () {
  "use strict";

  var t = Bande.page.t;

  /** @param {TournamentStatus} status @param {Pairing["bracket"]} bracket @param {number} index @param {number} count */
  function roundName(status, bracket, index, count) {
    var number = { round: index + 1 }, toGo = count - 1 - index;
    if (bracket === "final") return index ? t("Second final") : t("Final");
    if (bracket === "losers") return toGo ? t("Losers’ round {round}", number) : t("Losers’ final");
    if (status.format === "double_knockout") return toGo ? t("Round {round}", number) : t("Winners’ final");
    return [t("Final"), t("Semi-final"), t("Quarter-final")][toGo] || t("Round {round}", number);
  }

  /**
   * A field that is no power of two has sides that nobody can ever fill. Their pairings are left out.
   * @param {Pairing[]} pairings Each after its sources.
   */
  function withoutByes(pairings) {
    /** Where the one player of a bye comes from: null for the draw, and false if there is none. @type {{[number: number]: PairingSource | null | false}} */
    var passed = {};
    /** @type {BracketTree["shown"]} */
    var shown = {};
    var label = 0;
    pairings.forEach(function (pairing) {
      var sides = pairing.sources.map(function (source, side) {
        if (!source) return pairing.entrants[side] === null ? false : null;
        return source.pairing in passed ? source.takes === "winner" && passed[source.pairing] : source;
      });
      var first = sides[0], second = sides[1];
      if (first === false || second === false) passed[pairing.number] = first === false ? second : first;
      else shown[pairing.number] = { label: ++label, round: "", sources: [first, second] };
    });
    return shown;
  }

  /** @param {TournamentStatus} status @returns {BracketTree} */
  function of(status) {
    var shown = withoutByes(status.pairings), isDouble = status.format === "double_knockout";

    /** @param {Pairing["bracket"]} bracket */
    function rounds(bracket) {
      /** @type {Pairing[][]} */
      var byRound = [];
      status.pairings.forEach(function (pairing) {
        if (!shown[pairing.number] || (isDouble ? pairing.bracket : "winners") !== bracket) return;
        (byRound[pairing.round] = byRound[pairing.round] || []).push(pairing);
      });
      return byRound.filter(Boolean).map(function (pairings, index, all) {
        var name = roundName(status, bracket, index, all.length);
        pairings.forEach(function (pairing) { shown[pairing.number].round = name; });
        return { name: name, pairings: pairings };
      });
    }

    return { winners: rounds("winners").concat(rounds("final")), losers: rounds("losers"), shown: shown };
  }

  /** Each pairing stands midway between those whose winners it takes. @param {BracketTree} tree @param {BracketRound[]} rounds */
  function layOut(tree, rounds) {
    /** @type {BracketLayout} */
    var layout = { rows: 0, names: rounds.map(function (round) { return round.name; }), branches: [], places: [], links: [] };
    /** @type {{[number: number]: number}} */
    var indexes = {};
    rounds.forEach(function (round, column) {
      round.pairings.forEach(function (pairing) {
        indexes[pairing.number] = layout.places.push({ pairing: pairing, column: column, row: -1 }) - 1;
      });
    });

    /** @param {number} index */
    function settle(index) {
      var place = layout.places[index], sum = 0, count = 0;
      tree.shown[place.pairing.number].sources.forEach(function (source) {
        if (!source || source.takes !== "winner" || !(source.pairing in indexes)) return;
        layout.links.push({ from: indexes[source.pairing], to: index });
        sum += settle(indexes[source.pairing]);
        count++;
      });
      return (place.row = count ? sum / count : layout.rows++);
    }

    rounds.slice().reverse().forEach(function (round) {
      round.pairings.forEach(function (pairing) {
        if (layout.places[indexes[pairing.number]].row >= 0) return;
        layout.branches.push(layout.rows);
        settle(indexes[pairing.number]);
      });
    });
    return layout;
  }

  /** Puts the lower branches beside the upper ones, for a screen that is wide. @param {BracketLayout} layout @returns {BracketLayout} */
  function fold(layout) {
    var cut = layout.branches[Math.ceil(layout.branches.length / 2)];
    if (!cut) return layout;
    return {
      rows: Math.max(cut, layout.rows - cut),
      names: layout.names.concat(layout.names),
      branches: [],
      links: layout.links,
      places: layout.places.map(function (place) {
        return place.row < cut ? place : { pairing: place.pairing, column: place.column + layout.names.length, row: place.row - cut };
      })
    };
  }

  return { of: of, layOut: layOut, fold: fold };
})();
