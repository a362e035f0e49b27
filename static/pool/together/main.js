/** Starts a table for two people at one device. The game lasts as long as the tab, if the browser lets it. */
(function () {
  "use strict";

  /** @type {{table: PoolStatus, racks: Balls[], name: string}} */
  var page = Bande.page.settings.page;
  var KEY = "bande.together";
  var t = Bande.page.t, key = KEY + location.search;
  /** @type {(status: PoolStatus) => void} */
  var tell;
  var status = kept() || fresh();

  function rack() {
    return page.racks[Math.floor(Math.random() * page.racks.length)];
  }

  function fresh() {
    var table = page.table;
    table.kind = "together";
    table.name = page.name;
    table.players = table.seats = [t("Player 1"), t("Player 2")].map(function (login) {
      return /** @type {PoolSeat} */ ({ login: login, kind: "account" });
    });
    return Bande.localMatch.begin(table, rack(), Math.round(Math.random()));
  }

  /** @returns {PoolStatus | null} */
  function kept() {
    try {
      var stored = JSON.parse(sessionStorage.getItem(key) || "");
      stored.shot = null;
      return stored.state === "playing" ? stored : null;
    } catch (unreadable) {
      return null;
    }
  }

  function now() {
    return Date.now() / 1000;
  }

  /** @type {Link["act"]} */
  function act(action, body, done) {
    if (action === "again") status = Bande.localMatch.begin(status, rack(), 1 - Number(status.opener));
    else status = Bande.localMatch.act(status, action, body, rack());
    if (action === "shoot" && status.shot) status.shot.at = now();
    try {
      sessionStorage.setItem(key, JSON.stringify(status));
    } catch (refused) {
      // The game goes on; only a reload will forget it.
    }
    tell(status);
    if (done) done(null);
  }

  Bande.room.start(function (listener) {
    tell = listener.onStatus;
    return { act: act, now: now };
  }, function (parts) {
    var showCard = Bande.card.attach(parts.flow.act, "");
    return function (view) {
      var shown = view.status, outcome = shown.outcome;
      Bande.wakeLock.keep(!outcome);
      Bande.dom.text("card-score", Bande.words.score(shown));
      if (!outcome) return showCard({ playing: true, step: null });
      var logins = (shown.players || []).map(function (player) { return player.login; });
      showCard({
        playing: false,
        focus: true,
        step: { title: Bande.words.verdict(shown, null), note: "", action: "again", label: t("Play again") },
        result: { outcome: outcome, seat: -1, reason: Bande.words.ending(outcome, logins), replay: null }
      });
    };
  });
  act("", {});
})();
