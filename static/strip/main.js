/** The strip: it calls the viewer back to their other games, and tells them what happened in their absence. */
(function () {
  "use strict";

  var TICK_MS = 250;
  /** The rest are behind a button. */
  var MOST_ROWS = 2;

  var t = Bande.page.t, dom = Bande.dom, rows = Bande.stripRows, dialog = dom.dialog("strip");
  var docked = document.body.classList.contains("page"), inbox = document.getElementById("inbox"), timer = 0;
  /** Those to the viewer first. @type {Challenge[]} */
  var asked = [];
  /** @type {Call[]} */
  var calls = [];
  /** @type {Notice[]} */
  var told = [];
  /** @type {{[number: number]: boolean}} */
  var dismissed = {};
  /** @type {string[]} */
  var announced = [];

  /** Its challenge has a line of its own. @param {Notice} notice */
  function isChallenge(notice) {
    return notice.kind === "challenged";
  }

  /** @param {Notice} notice @param {string} list Where its button was. */
  function dismiss(notice, list) {
    dismissed[notice.number] = true;
    show();
    // The next notice has moved under the finger.
    Bande.taps.rest(dom.byId(list));
    var heir = /** @type {HTMLElement | null} */ (dom.byId(list).querySelector("button") || dom.byId(list).querySelector("a"));
    if (heir) heir.focus({ preventScroll: true });
    Bande.news.dismiss(notice.number, function (refusal) {
      if (!refusal) return;
      delete dismissed[notice.number];
      dom.toast(refusal.message);
      show();
    });
  }

  /** @param {string} list @param {Notice[]} notices @param {number} most */
  function fill(list, notices, most) {
    dom.rebuild(list, [calls, asked, notices], function () {
      return calls.map(rows.call.bind(null, list)).concat(asked.map(rows.challenge.bind(null, list)), notices.map(function (notice) {
        return rows.notice(list, notice, dismiss.bind(null, notice, list));
      })).slice(0, most);
    });
  }

  /** Each line is read out once, without its countdown. @param {Notice[]} notices */
  function announce(notices) {
    var lines = calls.map(function (call) {
      return call.name + ": " + call.state + ".";
    }).concat(told.filter(isChallenge).concat(notices).map(function (notice) {
      return notice.text;
    }));
    var fresh = lines.filter(function (line) {
      return announced.indexOf(line) < 0;
    });
    if (lines.join() !== announced.join()) dom.fill(dom.byId("strip-spoken"), [fresh.slice(0, MOST_ROWS).join(" ")]);
    announced = lines;
  }

  function tick() {
    Bande.countdown.tick();
    if (!docked) Bande.stripPill.place();
  }

  function show() {
    told.filter(Bande.here.showsEnd).forEach(function (notice) {
      if (dismissed[notice.number] || document.hidden) return;
      dismissed[notice.number] = true;
      Bande.news.dismiss(notice.number, Boolean);
    });
    var notices = told.filter(function (notice) {
      return !dismissed[notice.number] && !isChallenge(notice) && !Bande.here.showsTurn(notice) && !Bande.ownFixtures.isEcho(notice);
    });
    var count = calls.length + asked.length + notices.length;
    if (inbox) fill("inbox", notices, count);
    fill("strip-all", notices, count);
    if (docked) fill("strip-first", notices, MOST_ROWS);
    else Bande.stripPill.show(calls, asked, count);
    dom.show(docked ? "strip-dock" : "strip-pill", count > 0 && !inbox);
    dom.text("strip-more", count > MOST_ROWS ? t("{count} more", { count: count - MOST_ROWS }) : "");
    announce(notices);
    clearInterval(timer);
    if (count) timer = setInterval(tick, TICK_MS);
    else if (dialog.open) dialog.close();
    tick();
  }

  Bande.news.follow(function (news) {
    var balance = document.getElementById("own-balance");
    if (balance && news.balance !== null) dom.text(balance.id, Bande.page.number(news.balance));
    Bande.ownFixtures.follow(news);
    calls = Bande.calls.gather(news);
    told = news.notices;
    var before = JSON.stringify(asked);
    asked = news.challenges.slice().sort(function (one, other) { return Number(one.sent) - Number(other.sent); });
    show();
    // A tap that was meant for what lay there before must not agree to a stake.
    if (JSON.stringify(asked) !== before) Bande.taps.rest(inbox || dom.byId(docked && !dialog.open ? "strip-first" : "strip-all"));
    Bande.challenges.follow(news);
  });
  Bande.link.observe({
    onStatus: function (base, status) {
      Bande.here.note(base, status);
      if (told.length) show();
    }
  });
  dom.byId("strip-more").onclick = dom.byId("strip-pill").onclick = function () {
    dialog.showModal();
  };
  dom.byId("strip-close").onclick = function () {
    dialog.close();
  };
  // The game's keys are not meant while the focus is here.
  dom.byId("strip").addEventListener("keydown", function (event) {
    if (dialog.open || event.key === "Enter" || event.key === " ") event.stopPropagation();
  });
})();
