/** The games and tournaments that call the viewer back, in words. */
Bande.calls = (function () {
  "use strict";

  /** A page that is open has polled within this time. */
  var STEADY_SECONDS = 2.5;

  var t = Bande.page.t;
  /** Since when each page's deadline has stood. @type {{[page: string]: {deadline: number, since: number}}} */
  var seen = {};

  /** @param {Engagement} game */
  function name(game) {
    return game.title + (game.opponents.length ? " · " + game.opponents.join(", ") : "");
  }

  /** @param {Engagement} game */
  function state(game) {
    return {
      your_turn: t("Your turn"),
      their_turn: t("Their turn"),
      waiting: game.opponents.length ? t("Waiting to start") : t("Waiting for an opponent"),
      resting: t("Nothing due today")
    }[game.state];
  }

  /** One that the game's page in another tab keeps putting off is none. @param {Engagement} game @param {number} now */
  function deadline(game, now) {
    if (game.deadline === null) return null;
    var last = seen[game.page];
    if (!last || Math.abs(last.deadline - game.deadline) > 0.1) last = seen[game.page] = { deadline: game.deadline, since: now };
    return game.watching && now - last.since < STEADY_SECONDS ? null : last.deadline;
  }

  /** @param {News} news @returns {Call[]} The nearest deadline first. */
  function gather(news) {
    // A tournament's own page leads to its table.
    var own = news.tournaments.filter(function (one) { return Bande.here.shows(one.page); })[0];
    return news.games.filter(function (game) {
      return Bande.here.callsAway(game) && !(own && own.table === game.page);
    }).map(/** @returns {Call} */ function (game) {
      var due = game.state === "your_turn";
      return { page: game.page, name: name(game), state: state(game), due: due, deadline: deadline(game, news.now) };
    }).concat(Bande.ownFixtures.gather(news)).sort(function (one, other) {
      return (one.deadline || Number.MAX_VALUE) - (other.deadline || Number.MAX_VALUE);
    });
  }

  return { name: name, state: state, gather: gather };
})();
