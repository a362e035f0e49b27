/** The viewer's games under way, with those that wait for their move first. */
(function () {
  "use strict";

  var make = Bande.dom.make, settings = Bande.page.settings;

  /** A slow game's time, once the server's clock is known. @param {Engagement} game @param {number} [now] */
  function left(game, now) {
    return now && game.slow && game.state === "your_turn" && game.deadline ? Bande.timeLeft.words(game.deadline - now) : "";
  }

  /** A slow game stays calm until it calls. @param {Engagement} game */
  function look(game) {
    if (game.state !== "your_turn") return "card";
    return game.slow && !game.calls ? "card calm" : "card due";
  }

  /** @param {Engagement} game @param {string} time */
  function entry(game, time) {
    var picture = new Image();
    picture.alt = "";
    picture.src = String(Bande.dom.byId("game-" + game.game).dataset.picture);
    var link = make("a", look(game), [
      picture,
      make("b", "", [Bande.calls.name(game)]),
      make("span", "muted", [Bande.calls.state(game) + (time && " · " + time)])
    ]);
    link.id = "engagement" + game.page;
    link.setAttribute("href", settings.root + game.page);
    return make("li", "", [link]);
  }

  /** @param {{games: Engagement[], now?: number}} news */
  function show(news) {
    var facts = news.games.map(function (game) {
      return [game.page, game.state, game.opponents, look(game), left(game, news.now)];
    });
    Bande.dom.rebuild("engagements", facts, function () {
      return news.games.map(function (game) {
        return entry(game, left(game, news.now));
      });
    });
    Bande.dom.show("your-games", news.games.length > 0);
  }

  show({ games: settings.page.engagements });
  Bande.news.follow(show);
})();
