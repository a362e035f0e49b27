/** The viewer's tournaments: what each wants of them, their answer, and the way to their table. */
Bande.ownFixtures = (function () {
  "use strict";

  var DAY_SECONDS = 86400;
  /** The time that the table's page is given to arrive. */
  var LEAVING_MS = 8000;
  /** These notices say what a tournament's line says. */
  var ECHOES = ["check_in", "pairing_due", "opponent_ready"];

  var t = Bande.page.t, leavingUntil = 0, isHeldBack = false;
  /** As the last news had them. @type {Fixture[]} */
  var known = [];

  /** @param {Fixture} one */
  function state(one) {
    var who = { name: Bande.page.called(one.opponent || "") };
    return {
      entered: t("You are in"),
      check_in: t("Check in to play"),
      waiting: t("Waiting for your next game"),
      due: one.opponent_ready ? t("{name} is ready for you", who) : t("You play {name}", who),
      ready: t("Waiting for {name}", who),
      playing: ""
    }[one.state];
  }

  /** A season's pairing is calm until its last day, or until the opponent is ready. @param {Fixture} one */
  function calls(one) {
    if (one.state !== "due") return one.state === "check_in" || one.state === "ready";
    return !one.season || one.opponent_ready || Number(one.deadline) - Bande.news.now() <= DAY_SECONDS;
  }

  /** @param {Fixture} one @returns {Call} */
  function line(one) {
    var answer = { path: one.api + "ready", label: t("Ready") }, due = one.state !== "ready";
    if (one.state === "check_in") answer = { path: one.api + "check_in", label: t("Check in") };
    return { page: one.page, name: one.name, state: state(one), due: due, deadline: one.deadline, answer: due ? answer : null };
  }

  /** @param {News} news */
  function gather(news) {
    return news.tournaments.filter(function (one) { return calls(one) && !Bande.here.shows(one.page); }).map(line);
  }

  /** @param {Notice} notice */
  function isEcho(notice) {
    return ECHOES.indexOf(notice.kind) >= 0 && (Bande.here.shows(notice.page) || known.some(function (one) {
      return one.page === notice.page && calls(one);
    }));
  }

  /** Saying it twice does no harm. @param {string} path */
  function send(path) {
    Bande.dom.dialog("strip").close();
    Bande.link.request(path, {}, function (reply) {
      if (reply.error) Bande.dom.toast(reply.message);
      Bande.news.refresh();
    });
  }

  /** Only to a game that the player has not been at, so that they can leave it again. @param {News} news */
  function follow(news) {
    var before = known;
    known = news.tournaments;
    known.forEach(function (one) {
      var game = news.games.filter(function (own) { return own.page === one.table; })[0];
      var wasCalled = before.some(function (old) { return old.id === one.id && old.state !== "playing"; });
      var isNew = game && (game.unseen || (wasCalled && !game.watching));
      if (!isNew || Bande.page.elapsed() < leavingUntil || Bande.here.shows(one.page) || Bande.here.showsGame(game)) return;
      isHeldBack = Bande.here.isBusy(news);
      if (isHeldBack) return;
      leavingUntil = Bande.page.elapsed() + LEAVING_MS;
      location.assign(Bande.page.settings.root + one.table);
    });
  }

  // No hint tells of the end of this page's own game.
  Bande.link.observe({
    onStatus: function (_, status) {
      if (!isHeldBack || status.state === "playing") return;
      isHeldBack = false;
      Bande.news.refresh();
    }
  });
  addEventListener("pagehide", function () {
    known = [];
    leavingUntil = 0;
  });

  return { state: state, calls: calls, gather: gather, isEcho: isEcho, send: send, follow: follow };
})();
