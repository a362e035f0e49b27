/** The card at the top, with the one thing to do next. It takes a player to their table. */
Bande.tournamentNext = (function () {
  "use strict";

  var CONTROLS = ["log-in", "sign-up", "join", "check-in", "ready", "unready", "to-table"];
  var TICK_MS = 250, URGENT_SECONDS = 30;

  var t = Bande.page.t, dom = Bande.dom, feed = Bande.tournament, root = Bande.page.settings.root;
  /** @type {NextStep | null} */
  var step = null;
  /** As the last poll had it, and unknown while the page may be out of date. @type {string | null | undefined} */
  var table;

  function tick() {
    var until = step && step.until, left = Math.max(0, Math.ceil(Number(until) - feed.now()));
    var urgent = Boolean(step && until && step.calls) && left <= URGENT_SECONDS;
    dom.show("next-clock", Boolean(until));
    if (until) dom.text("next-time", left >= 3600 ? Bande.timeLeft.words(left) : Bande.countdown.words(left));
    dom.mark("next-time", "urgent", urgent);
    Bande.attention.hurry(urgent, true);
  }

  function reveal() {
    dom.byId("next").scrollIntoView({ block: "nearest" });
  }

  /** @param {TournamentStatus} status */
  function show(status) {
    var before = step;
    step = Bande.tournamentStep.of(status);
    var controls = (step && step.controls) || [], hadFocus = dom.byId("next").contains(document.activeElement);
    dom.show("next", Boolean(step));
    dom.mark("next", "calls", step && step.calls);
    dom.text("next-title", step ? step.title : "");
    dom.text("next-note", (step && step.note) || "");
    dom.text("next-until", status.state === "open" ? t("Starts in") : t("Time left"));
    CONTROLS.forEach(function (id) {
      dom.show(id, controls.indexOf(id) >= 0);
    });
    dom.show("start", feed.may("start") && !status.paused && status.entrants.length > 1);
    dom.show("resume", feed.may("start") && status.paused);
    dom.mark("start", "primary", !controls.length);
    dom.attribute("to-table", "href", root + (status.you.table || "/"));
    if (hadFocus && before && String(before.controls) !== String(step && step.controls)) dom.byId("next-title").focus({ preventScroll: true });
    // No strip calls on this page, so whoever has scrolled down would miss their game.
    if (step && step.calls && !(before && before.calls)) requestAnimationFrame(reveal);
    Bande.attention.call(step && step.calls ? step.title : "", false);
    tick();
  }

  /** Only a game that begins before the viewer's eyes takes them along, so Back from it stays here. @param {TournamentStatus} status */
  function follow(status) {
    var own = status.you.table, begun = own && table !== undefined && own !== table;
    table = own;
    if (begun) location.assign(root + own);
  }

  dom.byId("join").onclick = function () {
    feed.act("join", { entry: feed.status().entry });
  };
  dom.byId("check-in").onclick = feed.act.bind(null, "check_in", {});
  dom.byId("unready").onclick = feed.act.bind(null, "unready", {});
  dom.byId("ready").onclick = function () {
    table = null;
    feed.act("ready");
  };
  addEventListener("pagehide", function () {
    table = undefined;
  });
  setInterval(tick, TICK_MS);

  return { show: show, follow: follow };
})();
