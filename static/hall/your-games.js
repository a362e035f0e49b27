/** The viewer's games under way, with those that wait for their move first. */
(function () {
  "use strict";

  var make = Bande.dom.make, settings = Bande.page.settings;

  /** @param {Engagement} game */
  function entry(game) {
    var picture = new Image();
    picture.alt = "";
    picture.src = String(Bande.dom.byId("game-" + game.game).dataset.picture);
    var link = make("a", game.state === "your_turn" ? "card due" : "card", [
      picture,
      make("b", "", [Bande.calls.name(game)]),
      make("span", "muted", [Bande.calls.state(game)])
    ]);
    link.id = "engagement" + game.page;
    link.setAttribute("href", settings.root + game.page);
    return make("li", "", [link]);
  }

  /** @param {{games: Engagement[]}} news */
  function show(news) {
    var facts = news.games.map(function (game) {
      return [game.page, game.state, game.opponents];
    });
    Bande.dom.rebuild("engagements", facts, function () {
      return news.games.map(entry);
    });
    Bande.dom.show("your-games", news.games.length > 0);
  }

  show({ games: settings.page.engagements });
  Bande.news.follow(show);
})();
