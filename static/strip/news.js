/**
 * The viewer's own feed. A page that polls a game or the lobby asks for it when a hint says so.
 * Any other page polls it, slowly. A hidden page asks for nothing.
 */
Bande.news = (function () {
  "use strict";

  var HOLD_SECONDS = 3;
  /** Between the polls of a hall that cannot hold them, such as one on shared hosting. */
  var UNHELD_MS = 8000;
  var SHORTEST_MS = 1200;
  /** For what nothing hints at, such as a new day. */
  var LONGEST_MS = 60000;
  var FIRST_DOUBT_MS = 1500, LAST_DOUBT_MS = 10000;

  /** @type {((news: News) => void)[]} */
  var listeners = [];
  /** @type {News | null} */
  var latest = null;
  var offset = 0, lastDate = 0, timer = 0, doubtMs = FIRST_DOUBT_MS;
  var hinted = false, asking = false, stale = true;

  /** The server's time in Unix seconds. */
  function now() {
    return Bande.page.elapsed() / 1000 + offset;
  }

  /** @param {News} news */
  function accept(news) {
    if (!Bande.identity.confirm(news)) return void (stale = true);
    if (!latest || latest.version !== news.version) doubtMs = FIRST_DOUBT_MS;
    offset = news.now - Bande.page.elapsed() / 1000;
    latest = news;
    listeners.forEach(function (listener) {
      listener(news);
    });
  }

  function elsewhere() {
    return latest ? latest.games.filter(Bande.here.callsAway) : [];
  }

  /** No hint tells that a deadline has passed, or that the player has gone from a game's page. */
  function untilDoubt() {
    /** @type {{deadline: number | null, watching?: boolean}[]} */
    var games = elsewhere(), least = doubtMs;
    doubtMs = Math.min(2 * doubtMs, LAST_DOUBT_MS);
    return games.concat(latest ? latest.tournaments : []).reduce(function (soonest, game) {
      if (game.deadline === null) return soonest;
      var left = (game.deadline - now()) * 1000;
      return Math.min(soonest, game.watching || left <= 0 ? least : left + 500);
    }, LONGEST_MS);
  }

  /** @param {boolean} unchanged @param {number} tookMs */
  function pause(unchanged, tookMs) {
    if (hinted) return untilDoubt();
    if (elsewhere().some(isWatched)) return Math.min(untilDoubt(), UNHELD_MS);
    var wasHeld = tookMs > 0.9 * HOLD_SECONDS * 1000;
    return unchanged && !wasHeld ? UNHELD_MS : SHORTEST_MS - tookMs;
  }

  /** @param {number} ms */
  function askIn(ms) {
    timer = setTimeout(ask, ms);
  }

  function ask() {
    if (asking || document.hidden) return;
    // The page's time may have stood still while the device slept.
    var began = Bande.page.elapsed(), slept = Math.abs(Date.now() - lastDate) > 2 * UNHELD_MS;
    var known = !stale && !hinted && !slept && !elsewhere().some(isWatched) && latest;
    clearTimeout(timer);
    asking = true;
    stale = false;
    lastDate = Date.now();
    var query = known ? "?since=" + known.version + "&wait=" + HOLD_SECONDS : "";
    Bande.link.request("/api/me/get_status" + query, null, function (reply, pauseMs) {
      var overtaken = stale, took = Bande.page.elapsed() - began;
      asking = false;
      if (reply.error) {
        stale = true;
        return askIn(Math.max(pauseMs, UNHELD_MS));
      }
      if (!reply.unchanged) accept(reply);
      if (overtaken) askIn(0);
      else if (Bande.page.settings.player !== null) askIn(pause(reply.unchanged, took));
    });
  }

  /** Its deadline moves with each poll there, which is no new version. @param {Engagement} game */
  function isWatched(game) {
    return game.watching && game.deadline !== null;
  }

  function refresh() {
    stale = true;
    ask();
  }

  /** @param {number} number @param {(refusal: Refusal | null) => void} done */
  function dismiss(number, done) {
    Bande.link.request("/api/me/dismiss", { number: number }, function (reply) {
      done(reply.error ? reply : null);
    });
  }

  /** @param {(news: News) => void} listener */
  function follow(listener) {
    listeners.push(listener);
  }

  Bande.link.observe({
    onOpen: function () {
      hinted = true;
    },
    onHint: function (isAnyone) {
      if (isAnyone || Bande.page.settings.player !== null) refresh();
    },
    onEnd: function () {
      hinted = false;
      refresh();
    }
  });
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  // By then the page has opened its own link, if it has one.
  addEventListener("DOMContentLoaded", function () {
    var page = Bande.page.settings.page;
    // The front page comes with its news, which would otherwise push the games down when they arrive.
    if (page && page.news) accept(page.news);
    if (!hinted && Bande.page.settings.player !== null) ask();
  });

  return { follow: follow, now: now, refresh: refresh, dismiss: dismiss };
})();
