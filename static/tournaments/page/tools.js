/** Withdrawing, and the organiser's tools. Each asks first. */
Bande.tournamentTools = (function () {
  "use strict";

  var EVENING_MINUTES = [5, 15], SEASON_MINUTES = [1440, 3 * 1440, 7 * 1440];

  var t = Bande.page.t, dom = Bande.dom, feed = Bande.tournament, parts = Bande.tournamentParts;

  /** @param {string} title @param {string} note @param {string} yes @param {string} action @param {object} [body] */
  function ask(title, note, yes, action, body) {
    dom.text("confirm-title", title);
    dom.text("confirm-note", note);
    dom.text("confirm-yes", yes);
    dom.mark("confirm-yes", "danger", action !== "start" && action !== "extend");
    dom.byId("confirm-yes").onclick = feed.act.bind(null, action, body);
    dom.dialog("confirm").showModal();
  }

  function logged() {
    return t("Everyone sees this in the log.");
  }

  /** @param {Pairing} [pairing] Without one, every game that is due. */
  function extensions(pairing) {
    return (feed.status().round_days ? SEASON_MINUTES : EVENING_MINUTES).map(function (minutes) {
      var time = { time: parts.span(minutes) };
      var title = pairing ? t("Give this game {time} more?", time) : t("Give every game that is due {time} more?", time);
      var body = { pairing: pairing && pairing.number, minutes: minutes };
      return parts.button((pairing ? "extend-" : "extend-all-") + minutes, "button small", ["+ " + time.time], ask.bind(null, title, logged(), t("Extend"), "extend", body));
    });
  }

  /** @param {Pairing} pairing */
  function decisions(pairing) {
    return pairing.players.concat(feed.isKnockout ? [] : [null]).map(function (login, side) {
      var result = login ? t("{name} wins", { name: Bande.page.called(login) }) : t("Draw");
      var body = { pairing: pairing.number, winner: login }, note = t("The game is not played, and this cannot be undone.") + " " + logged();
      return parts.button("decide-" + side, "button small", [result], ask.bind(null, result + "?", note, t("Decide"), "decide", body));
    });
  }

  function remove() {
    var login = /** @type {HTMLSelectElement} */ (dom.byId("removed")).value, status = feed.status();
    var cost = status.state !== "open" ? t("They lose the games that they have left, and come last.") : status.entry ? t("They get their fee back.") : "";
    if (login) ask(t("Remove {name}?", { name: login }), cost + " " + logged(), t("Remove"), "remove", { login: login });
    else dom.byId("removed").focus();
  }

  function withdraw() {
    var status = feed.status(), fee = status.entry ? " " + t("Your fee stays in the pot.") : "";
    var before = status.entry ? t("You get your fee back, and can join again until the start.") : t("You can join again until the start.");
    ask(t("Withdraw from the tournament?"), status.state === "open" ? before : t("You lose the games that you have left.") + fee, t("Withdraw"), "withdraw");
  }

  function start() {
    var count = feed.status().entrants.length;
    ask(t("Start with {count} players?", { count: count }), t("Nobody can join after that."), t("Start now"), "start");
  }

  function cancel() {
    var refund = feed.status().entry ? t("Every entry fee is paid back.") + " " : "";
    ask(t("Cancel the tournament?"), refund + t("This cannot be undone."), t("Cancel it"), "cancel");
  }

  /** @param {TournamentStatus} status */
  function offerRemoval(status) {
    var select = /** @type {HTMLSelectElement} */ (dom.byId("removed")), chosen = select.value;
    var logins = status.entrants.filter(function (each) { return !each.left; }).map(function (each) { return each.login; }).sort();
    dom.show("removing", feed.may("remove") && logins.length > 0);
    dom.rebuild("removed", logins, function () {
      return [new Option("", "")].concat(logins.map(function (login) { return new Option(login, login); }));
    });
    select.value = chosen;
  }

  /** What a question said may no longer hold once the tournament has begun or ended. */
  var state = feed.status().state;

  /** @param {TournamentStatus} status */
  function show(status) {
    var isDue = status.pairings.some(function (each) { return each.state === "due"; });
    if (status.state !== state) dom.dialog("confirm").close();
    state = status.state;
    dom.show("withdraw", feed.may("withdraw"));
    dom.show("organising", ["cancel", "remove", "extend", "decide"].some(feed.may));
    dom.show("cancel", feed.may("cancel"));
    dom.show("extending", feed.may("extend") && isDue);
    dom.show("too-few", state === "open" && status.entrants.length < 2);
    dom.show("deciding", feed.may("decide"));
    dom.show("impartial", state === "running" && feed.may("extend") && !feed.may("decide"));
    offerRemoval(status);
  }

  dom.fill(dom.byId("extensions"), extensions());
  dom.byId("remove").onclick = remove;
  dom.byId("withdraw").onclick = withdraw;
  dom.byId("start").onclick = start;
  dom.byId("resume").onclick = ask.bind(null, t("Go on now?"), t("Whoever is called has the usual time to come."), t("Go on"), "start", {});
  dom.byId("cancel").onclick = cancel;

  return { show: show, extensions: extensions, decisions: decisions };
})();
