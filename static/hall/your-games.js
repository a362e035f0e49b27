/** The viewer's games under way, with those that wait for their move first. */
(function () {
  "use strict";

  var t = Bande.page.t, make = Bande.dom.make, settings = Bande.page.settings;
  /** A move does not change the lobby's feed, so the list is asked for by itself. */
  var REFRESH_MS = 8000;

  /** @param {Engagement} game */
  function describe(game) {
    return {
      your_turn: t("Your turn"),
      their_turn: t("Their turn"),
      waiting: game.opponents.length ? t("Waiting to start") : t("Waiting for an opponent"),
      resting: t("Nothing due today")
    }[game.state];
  }

  /** @param {Engagement} game */
  function entry(game) {
    var about = Bande.dom.byId("game-" + game.game).dataset;
    var picture = new Image();
    picture.alt = "";
    picture.src = String(about.picture);
    var link = make("a", game.state === "your_turn" ? "card due" : "card", [
      picture,
      make("b", "", [String(about.title), game.opponents.length ? " · " + game.opponents.join(", ") : ""]),
      make("span", "muted", [describe(game)])
    ]);
    link.setAttribute("href", settings.root + game.page);
    return make("li", "", [link]);
  }

  /** @param {Engagement[]} games */
  function show(games) {
    Bande.dom.rebuild("engagements", games, function () {
      return games.map(entry);
    });
    Bande.dom.show("your-games", games.length > 0);
  }

  function refresh() {
    if (document.hidden) return;
    Bande.link.request("/api/lobby/mine", null, function (reply) {
      if (!reply.error) show(reply.games);
    });
  }

  show(settings.page.engagements);
  addEventListener("pageshow", function (event) {
    if (event.persisted) refresh();
  });
  document.addEventListener("visibilitychange", refresh);
  setInterval(function () {
    if (!Bande.dom.byId("your-games").hidden) refresh();
  }, REFRESH_MS);
})();
