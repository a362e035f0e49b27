/** The viewer's games under way, with those that wait for their move first, and then their tournaments. */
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

  /** @param {Engagement} game @param {number} [now] @returns {OwnGame} */
  function ofGame(game, now) {
    var time = left(game, now);
    return { page: game.page, game: game.game, look: look(game), name: Bande.calls.name(game), state: Bande.calls.state(game) + (time && " · " + time) };
  }

  /** @param {Fixture} one @param {number} [now] @returns {OwnGame} */
  function ofFixture(one, now) {
    var isAsked = one.state === "due" || one.state === "check_in", time = "";
    if (one.deadline && one.state === "entered") time = Bande.localTime.format(one.deadline);
    else if (one.deadline && one.season && now) time = Bande.timeLeft.words(one.deadline - now);
    var mood = !isAsked ? "card" : now && Bande.ownFixtures.calls(one) ? "card due" : "card calm";
    return { page: one.page, game: one.game, look: mood, name: one.name, state: Bande.ownFixtures.state(one) + (time && " · " + time) };
  }

  /** @param {OwnGame} own */
  function entry(own) {
    var picture = new Image();
    picture.alt = "";
    picture.src = String(Bande.dom.byId("game-" + own.game).dataset.picture);
    var link = make("a", own.look, [picture, make("b", "", [own.name]), make("span", "muted", [own.state])]);
    link.id = "engagement" + own.page;
    link.setAttribute("href", settings.root + own.page);
    return make("li", "", [link]);
  }

  /** @param {{games: Engagement[], tournaments: Fixture[], now?: number}} news */
  function show(news) {
    var all = news.games.map(function (game) {
      return ofGame(game, news.now);
    }).concat(news.tournaments.filter(function (one) { return !one.table; }).map(function (one) {
      return ofFixture(one, news.now);
    }));
    Bande.dom.rebuild("engagements", all, function () { return all.map(entry); });
    Bande.dom.show("your-games", all.length > 0);
  }

  show(settings.page.own);
  Bande.news.follow(show);
})();
