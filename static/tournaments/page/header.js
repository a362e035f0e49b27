/** The facts under the name, the prizes, and the ways to share the tournament. */
Bande.tournamentHeader = (function () {
  "use strict";

  /** The hall's own limit, which is not worth a mention. */
  var MOST_PLAYERS = 256;

  var t = Bande.page.t, dom = Bande.dom, make = dom.make, date = Bande.localTime.format;
  var invite = Bande.invitation.attach(Bande.page.settings.page.status.name);

  /** @param {TournamentStatus} status */
  function stage(status) {
    var byRounds = !Bande.tournament.isKnockout;
    if (status.paused) return t("Paused");
    return {
      open: t("Open for entries"),
      running: byRounds ? t("Round {round} of {rounds}", { round: status.round, rounds: status.rounds }) : t("Under way"),
      finished: t("Finished"),
      cancelled: t("Cancelled")
    }[status.state];
  }

  /** @param {TournamentStatus} status */
  function terms(status) {
    var last = status.final_race_to, words = Bande.challenges.rules(status.terms, status.race_to);
    return words.concat(last && last !== status.race_to ? t("Final to {games}", { games: last }) : []).join(" · ");
  }

  /** @param {string} label @param {Node | string} value */
  function fact(label, value) {
    return value ? make("div", "", [make("dt", "label", [label]), make("dd", "", [value])]) : null;
  }

  /** @param {TournamentStatus} status */
  function prizes(status) {
    return make("ol", "split", status.split.map(function (percent, place) {
      var prize = status.prizes[place];
      return make("li", "", [
        make("span", "medal place-" + (place + 1), [String(place + 1)]),
        make("span", "muted", [t("{percent}%", { percent: percent })]),
        prize ? Bande.tournamentParts.coins(prize) : null
      ]);
    }));
  }

  /** @param {TournamentStatus} status */
  function when(status) {
    if (status.state === "open") return fact(t("Start"), status.starts_at ? date(status.starts_at) : t("When the organiser says"));
    return fact(status.state === "running" ? t("Start") : t("End"), date(status.since));
  }

  /** @param {TournamentStatus} status */
  function facts(status) {
    var coins = Bande.tournamentParts.coins, count = status.entrants.length, isOpen = status.state === "open";
    var isCapped = isOpen && status.most_players < MOST_PLAYERS, isStaked = status.entry > 0 && (isOpen || status.state === "running");
    return [
      when(status),
      fact(t("Players"), isCapped ? t("{count} of {most}", { count: count, most: status.most_players }) : String(count)),
      fact(t("Terms"), terms(status)),
      fact(t("Organiser"), status.organiser ? Bande.page.called(status.organiser) : ""),
      fact(t("Entry fee"), status.entry ? coins(status.entry) : t("None")),
      fact(t("Pot"), status.pot ? coins(status.pot) : ""),
      fact(t("Prizes"), isStaked ? prizes(status) : "")
    ];
  }

  /** @param {TournamentStatus} status */
  function show(status) {
    var code = status.code, over = status.state === "finished" || status.state === "cancelled";
    dom.text("stage-name", stage(status));
    dom.attribute("tournament", "data-state", status.state);
    dom.rebuild("facts", [status.state, status.starts_at, status.entrants.length, status.pot, status.organiser], facts.bind(null, status));
    dom.show("sharing", Boolean(code));
    invite(code ? { code: code, link: "/join/" + code, qr: "/join/" + code + "/qr.svg" } : null);
    dom.show("watching", !code && status.state !== "cancelled");
    dom.show("results", status.state === "running" || status.state === "finished");
    dom.show("calendar", !over);
    dom.show("downloads", Boolean(document.querySelector("#downloads > .row > :not([hidden])")));
  }

  Bande.copying.offer("page-link", dom.byId("copy-page")).value = Bande.page.forOthers(location.pathname);
  return { show: show };
})();
