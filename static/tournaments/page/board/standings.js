/** The table of a round robin or a Swiss, and a knockout's places once it is over. */
Bande.standings = (function () {
  "use strict";

  /** On the big screen a longer table is split into columns. */
  var MOST_ROWS = 16;

  var t = Bande.page.t, dom = Bande.dom, make = dom.make, parts = Bande.tournamentParts;
  /** Short and in full. @type {{[name: string]: string[]}} */
  var TIEBREAKS = {
    direct: [t("DE"), t("Direct encounter")],
    sonneborn_berger: ["SB", "Sonneborn-Berger"],
    buchholz: ["BH", "Buchholz"]
  };

  /** @param {string} className @param {string} short @param {string} [full] */
  function heading(className, short, full) {
    var label = make(full ? "abbr" : "span", "label", [short]);
    if (full) label.title = full;
    return make("th", className, [label]);
  }

  /** Wins have a column anyway. @param {TournamentStatus} status */
  function tiebreaks(status) {
    return Bande.tournament.isKnockout ? [] : status.tiebreaks.filter(function (name) { return name in TIEBREAKS; });
  }

  /** @param {TournamentStatus} status */
  function hasPrizes(status) {
    return status.state === "finished" && status.entry > 0;
  }

  /** Before the first result, nobody has a place. @param {TournamentStatus} status */
  function isLevel(status) {
    return status.state !== "finished" && !status.standings[0].points;
  }

  /** @param {TournamentStatus} status */
  function head(status) {
    return make("tr", "", [
      heading("", "#", t("Place")),
      heading("who", t("Player")),
      Bande.tournament.isKnockout ? null : heading("", t("Pts"), t("Points")),
      heading("record", t("W–D–L"), t("Wins, draws and losses"))
    ].concat(tiebreaks(status).map(function (name) {
      return heading("tiebreak", TIEBREAKS[name][0], TIEBREAKS[name][1]);
    }), hasPrizes(status) ? heading("prize", t("Prize")) : null));
  }

  /** @param {TournamentStatus} status @param {Standing} standing */
  function row(status, standing) {
    var entrant = status.entrants[standing.entrant], gone = parts.absence(entrant), plate = parts.plate(entrant);
    var who = make("span", "plate", [plate[0], make("span", "caption", [plate[1], gone ? make("small", "muted", [gone]) : null])]);
    return make("tr", standing.entrant === status.you.entrant ? "you" : "", [
      make("td", "", [make("span", "medal" + (status.state === "finished" ? " place-" + standing.place : ""), [isLevel(status) ? "–" : String(standing.place)])]),
      make("td", "who", [who]),
      Bande.tournament.isKnockout ? null : make("td", "points", [parts.points(standing.points)]),
      make("td", "record", [[standing.wins, standing.draws, standing.losses].join("–")])
    ].concat(tiebreaks(status).map(function (name) {
      return make("td", "tiebreak", [Bande.page.number(standing.tiebreaks[status.tiebreaks.indexOf(name)])]);
    }), hasPrizes(status) ? make("td", "prize", [standing.prize ? parts.coins(standing.prize) : null]) : null));
  }

  /** @param {TournamentStatus} status */
  function show(status) {
    var isBig = Bande.bigScreen.isOn(), all = status.standings;
    var wanted = all.length > 0 && status.pairings.length > 0 && (!Bande.tournament.isKnockout || (status.state === "finished" && !isBig));
    dom.show("standings", wanted);
    if (!wanted) return;
    dom.rebuild("tables", [all, status.entrants, status.state, status.you.entrant, isBig], function () {
      var length = Math.ceil(all.length / (isBig && all.length > MOST_ROWS ? 2 : 1)), tables = [];
      for (var first = 0; first < all.length; first += length) {
        var rows = all.slice(first, first + length).map(row.bind(null, status));
        tables.push(make("table", "", [make("thead", "", [head(status)]), make("tbody", "", rows)]));
      }
      return tables;
    });
  }

  return { show: show };
})();
