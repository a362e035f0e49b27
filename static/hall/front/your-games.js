/** The viewer's games and tournaments that can wait. The strip above them has those that call. */
(function () {
  "use strict";

  /** A slow game's time. @param {Engagement} game @param {number} now */
  function left(game, now) {
    return game.slow && game.state === "your_turn" && game.deadline ? Bande.timeLeft.words(game.deadline - now) : "";
  }

  /** @param {Engagement} game @param {number} now @returns {OwnGame} */
  function ofGame(game, now) {
    var time = left(game, now);
    return { page: game.page, game: game.game, due: game.state === "your_turn", name: Bande.calls.name(game), state: Bande.calls.state(game) + (time && " · " + time) };
  }

  /** @param {Fixture} one @param {number} now @returns {OwnGame} */
  function ofFixture(one, now) {
    var isAsked = one.state === "due" || one.state === "check_in", time = "";
    if (one.deadline && one.state === "entered") time = Bande.localTime.format(one.deadline);
    else if (one.deadline && one.season) time = Bande.timeLeft.words(one.deadline - now);
    return { page: one.page, game: one.game, due: isAsked, name: one.name, state: Bande.ownFixtures.state(one) + (time && " · " + time) };
  }

  /** @param {OwnGame} own */
  function entry(own) {
    var row = Bande.events.row({ id: "engagement" + own.page, page: own.page, picture: Bande.events.picture(own.game), title: own.name, state: own.state });
    row.classList.toggle("due", own.due);
    return row;
  }

  Bande.news.follow(function (news) {
    var games = news.games.filter(function (game) { return !game.calls; });
    var fixtures = news.tournaments.filter(function (one) { return !one.table && !Bande.ownFixtures.calls(one); });
    var all = games.map(function (game) { return ofGame(game, news.now); }).concat(fixtures.map(function (one) {
      return ofFixture(one, news.now);
    }));
    Bande.dom.rebuild("engagements", all, function () { return all.map(entry); });
    Bande.dom.show("your-games", all.length > 0);
    document.body.classList.remove("expecting");
  });
})();
