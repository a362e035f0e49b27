/** The lobby's few public tournaments, with those that can still be joined first. */
(function () {
  "use strict";

  var MOST = 3;

  var t = Bande.page.t, make = Bande.dom.make;
  /** Of games and formats. @type {Record<string, string>} */
  var names = JSON.parse(Bande.dom.byId("tournaments").getAttribute("data-names") || "");

  /** @param {ListedTournament} one */
  function hasRoom(one) {
    return one.state === "open" && one.players < one.most_players;
  }

  /** @param {ListedTournament} one */
  function when(one) {
    if (one.state !== "open") return t("Under way");
    return one.starts_at ? Bande.localTime.format(one.starts_at) : t("Open for entries");
  }

  /** @param {ListedTournament} one */
  function entry(one) {
    var fee = make("span", "", [t("Entry fee"), " ", make("span", "coins", [Bande.page.number(one.entry)])]);
    var link = make("a", "card " + one.state, [
      make("b", "", [one.name]),
      make("span", "muted", [names[one.game] + " · " + names[one.format]]),
      make("span", "when", [when(one)]),
      make("span", "figures muted", [make("span", "", [t("Players: {count}", { count: one.players })]), one.entry && hasRoom(one) ? fee : null])
    ]);
    link.id = "tournament-" + one.id;
    link.setAttribute("href", Bande.page.settings.root + "/tournaments/" + one.id);
    return make("li", "", [link]);
  }

  Bande.lobby.follow("tournaments", function (/** @type {ListedTournament[]} */ listed) {
    var shown = listed.filter(hasRoom).concat(listed.filter(function (one) { return !hasRoom(one); })).slice(0, MOST);
    Bande.dom.rebuild("tournaments", shown, function () { return shown.map(entry); });
  });
})();
