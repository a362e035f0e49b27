/** Who has joined, until the pairings take over. */
Bande.entrantList = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom, make = dom.make;

  /** @param {TournamentStatus} status @param {Entrant} entrant @param {number} index */
  function row(status, entrant, index) {
    var plate = Bande.tournamentParts.plate(entrant), isThere = status.check_in_from && entrant.checked_in && status.state === "open";
    var note = make("small", "muted", [entrant.rating ? String(entrant.rating) : null, isThere ? make("span", "checked", [t("Checked in")]) : null]);
    return make("li", "plate" + (index === status.you.entrant ? " you" : ""), [plate[0], make("span", "caption", [plate[1], note])]);
  }

  /** @param {TournamentStatus} status */
  function show(status) {
    var wanted = !status.pairings.length && (status.state === "open" || status.entrants.length > 0);
    dom.show("entrants", wanted);
    if (!wanted) return;
    dom.rebuild("entrant-list", [status.entrants, status.you.entrant, status.state], function (list) {
      list.style.setProperty("--columns", String(Math.max(1, Math.ceil(Math.sqrt(status.entrants.length / 3)))));
      return status.entrants.map(row.bind(null, status));
    });
  }

  return { show: show };
})();
