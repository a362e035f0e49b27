/** The viewer's challenges: their terms in words, the answers to them, and the way into an accepted one. */
Bande.challenges = (function () {
  "use strict";

  /** How long after a challenge has gone a new game is taken for its answer. */
  var EXPECTING_MS = 10000;

  var t = Bande.page.t;
  /** The pages of the games that the last news had. @type {string[] | null} */
  var known = null;
  // A page that the form has led to may be too late to see its challenge waiting.
  var expectedUntil = location.hash === "#sent" ? EXPECTING_MS : 0, wasWaiting = false;

  /** @param {Challenge["terms"]} own @param {number} raceTo @returns {string[]} */
  function rules(own, raceTo) {
    var feet = parseInt(own.equipment, 10);
    return [
      own.clock && own.clock.minutes + "+" + own.clock.increment,
      own.days && (own.days > 1 ? t("{days} days a move", { days: own.days }) : t("A day a move")),
      own.rated && t("Rated"),
      feet && "Club " + feet + "′",
      own.points && t("{points} points, cushions: {cushions}", own),
      raceTo > 1 && t("Race to {games}", { games: raceTo }),
      own.turn_time && t("{seconds} s a turn", { seconds: own.turn_time })
    ].filter(Boolean);
  }

  /** @param {Challenge} challenge */
  function terms(challenge) {
    var stake = challenge.stake ? t("Stake {coins}", { coins: Bande.page.number(challenge.stake) }) : t("No stake");
    return [stake].concat(rules(challenge.terms, challenge.terms.race_to)).join(" · ");
  }

  /** @param {string} page */
  function go(page) {
    location.assign(Bande.page.settings.root + page);
  }

  /** @param {Challenge} challenge */
  function accept(challenge) {
    Bande.link.enter("/api/challenges/" + challenge.id + "/accept", { stake: challenge.stake }, function (reply) {
      go(reply.page);
    });
    Bande.news.refresh();
  }

  /** @param {Challenge} challenge */
  function decline(challenge) {
    Bande.link.request("/api/challenges/" + challenge.id + "/decline", {}, function (reply) {
      if (reply.error) Bande.dom.toast(reply.message);
      Bande.news.refresh();
    });
  }

  /** Takes the sender into the game, unless that would take them out of one with a person. @param {News} news */
  function follow(news) {
    var isWaiting = news.challenges.some(function (one) { return one.sent && !one.terms.days; });
    var now = performance.now(), before = known || [];
    if (wasWaiting) expectedUntil = now + EXPECTING_MS;
    var calling = news.games.filter(function (game) { return game.calls && game.opponents.length; });
    var begun = calling.filter(function (game) { return !game.watching && before.indexOf(game.page) < 0; })[0];
    if (location.hash === "#sent") history.replaceState(history.state, "", location.pathname);
    if (begun && now < expectedUntil && !Bande.here.isBusy(news) && (known || !isWaiting)) go(begun.page);
    known = news.games.map(function (game) { return game.page; });
    wasWaiting = isWaiting;
  }

  return { rules: rules, terms: terms, accept: accept, decline: decline, follow: follow };
})();
