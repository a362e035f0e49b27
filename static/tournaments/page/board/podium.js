/** The first three places, with their prizes. Players who are level share a step. */
Bande.podium = (function () {
  "use strict";

  /** The rest of a crowded step are in the table. */
  var MOST_NAMES = 4;

  var t = Bande.page.t, dom = Bande.dom, make = dom.make, parts = Bande.tournamentParts;

  /** @param {TournamentStatus} status @param {number} place */
  function step(status, place) {
    var sharing = status.standings.filter(function (standing) { return standing.place === place; }), more = sharing.length - MOST_NAMES;
    var people = sharing.slice(0, MOST_NAMES).map(function (standing) {
      return make("div", "medallist", parts.plate(status.entrants[standing.entrant]).concat(standing.prize ? parts.coins(standing.prize) : []));
    });
    if (more > 0) people.push(make("p", "muted", [t("{count} more", { count: more })]));
    return sharing.length ? make("li", "place-" + place + (sharing.length > 1 ? " shared" : ""), people.concat(make("span", "step", [String(place)]))) : null;
  }

  /** @param {TournamentStatus} status */
  function show(status) {
    dom.show("podium", status.state === "finished");
    if (status.state !== "finished") return;
    dom.rebuild("steps", status.standings, function () {
      return [1, 2, 3].map(step.bind(null, status));
    });
  }

  return { show: show };
})();
