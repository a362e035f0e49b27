/** The games of a round robin or a Swiss, a round at a time. */
Bande.fixtures = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom;
  var select = /** @type {HTMLSelectElement} */ (dom.byId("round"));
  /** Null follows the round that is being played. @type {number | null} */
  var chosen = null;
  /** A round that the status of a large league leaves out. @type {Pairing[]} */
  var fetched = [];
  var asked = "";

  /** @param {Pairing[]} pairings @param {number} round */
  function ofRound(pairings, round) {
    return pairings.filter(function (pairing) { return pairing.round === round; });
  }

  /** @param {TournamentStatus} status @param {number} round */
  function fetchRound(status, round) {
    var key = round + "/" + status.version;
    if (asked === key) return;
    asked = key;
    Bande.link.request(Bande.tournament.base + "get_status?round=" + round, null, function (reply) {
      if (asked !== key) return;
      if (reply.error) {
        asked = "";
        return dom.toast(reply.message);
      }
      fetched = reply.pairings;
      show(Bande.tournament.status());
    });
  }

  /** @param {TournamentStatus} status @param {number} round */
  function gamesOf(status, round) {
    var own = ofRound(status.pairings, round), isWhole = own.length >= Math.floor(status.entrants.length / 2);
    if (isWhole || status.format === "swiss" && round === status.round) return own;
    fetchRound(status, round);
    return ofRound(fetched, round);
  }

  /** @param {TournamentStatus} status */
  function show(status) {
    dom.show("fixtures", status.pairings.length > 0);
    if (!status.pairings.length) return;
    var last = status.format === "swiss" ? status.round : status.rounds;
    var round = (!Bande.bigScreen.isOn() && chosen) || status.round, games = gamesOf(status, round), end = status.round_ends[round - 1];
    dom.rebuild("round", last, function () {
      for (var options = []; options.length < last;) options.push(new Option(t("Round {round}", { round: options.length + 1 })));
      return options;
    });
    select.selectedIndex = round - 1;
    dom.attribute("round-before", "aria-disabled", String(round <= 1));
    dom.attribute("round-after", "aria-disabled", String(round >= last));
    dom.text("round-end", end && status.state === "running" && round >= status.round ? t("To be played by {time}", { time: Bande.localTime.format(end) }) : "");
    dom.rebuild("games", games.map(function (pairing) { return pairing.number; }), function (list) {
      list.style.setProperty("--columns", String(Math.ceil(games.length / 8)));
      return games.map(Bande.pairingCard.create);
    });
    games.forEach(function (pairing, index) {
      Bande.pairingCard.paint(pairing, index + 1);
    });
  }

  /** @param {number} step */
  function turn(step) {
    var status = Bande.tournament.status(), round = Math.max(1, Math.min(select.length, select.selectedIndex + 1 + step));
    chosen = round === status.round ? null : round;
    show(status);
  }

  /** @param {number} number @returns {Pairing | undefined} */
  function numbered(number) {
    return Bande.tournament.pairing(number) || fetched.filter(function (pairing) { return pairing.number === number; })[0];
  }

  select.onchange = turn.bind(null, 0);
  dom.byId("round-before").onclick = turn.bind(null, -1);
  dom.byId("round-after").onclick = turn.bind(null, 1);

  return { show: show, pairing: numbered };
})();
