/** The lobby's public tournaments, with those that can still be joined first. */
(function () {
  "use strict";

  var t = Bande.page.t;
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

  /** @param {ListedTournament} one @returns {Row} */
  function row(one) {
    var fee = one.entry && hasRoom(one) && t("Entry fee") + " " + Bande.page.number(one.entry);
    return {
      id: "tournament-" + one.id,
      page: "/tournaments/" + one.id,
      picture: Bande.events.picture(one.game),
      title: one.name,
      state: when(one) + " · " + t("Players: {count}", { count: one.players }),
      lively: true,
      terms: [names[one.game], names[one.format], fee].filter(Boolean).join(" · ")
    };
  }

  Bande.lobby.follow("tournaments", function (/** @type {ListedTournament[]} */ listed) {
    Bande.events.show("tournaments", listed.filter(hasRoom).concat(listed.filter(function (one) { return !hasRoom(one); })), row);
  });
})();
