/** What the viewer should know or do next, in words. */
Bande.tournamentStep = (function () {
  "use strict";

  var t = Bande.page.t, date = Bande.localTime.format, feed = Bande.tournament;

  /** @param {TournamentStatus} status @returns {NextStep} */
  function beforeJoining(status) {
    var refund = status.entry ? t("You get the fee back if you withdraw before the start.") : "";
    if (!feed.may("join") && feed.may("start")) return { title: t("Start when everyone is here") };
    if (status.entrants.length >= status.most_players) return { title: t("The tournament is full"), note: t("You can watch every game here.") };
    if (feed.may("join")) return { title: t("Play in this tournament"), note: refund, controls: ["join"], until: status.starts_at };
    if (Bande.page.settings.page.login) return { title: t("You cannot join this tournament"), note: t("You can watch every game here.") };
    return { title: t("Play in this tournament"), note: t("You need an account, and come straight back here."), controls: ["log-in", "sign-up"] };
  }

  /** @param {TournamentStatus} status @param {Entrant} own @returns {NextStep} */
  function beforeStart(status, own) {
    var until = status.starts_at, opens = status.check_in_from;
    if (feed.may("check_in")) {
      return { title: t("Check in now"), note: t("Only those who have checked in by the start will play."), controls: ["check-in"], until: until, calls: true };
    }
    if (opens && !own.checked_in) return { title: t("You are in"), note: t("Come back to check in from {time}.", { time: date(opens) }), until: until };
    return { title: opens ? t("You are checked in") : t("You are in"), note: t("You are called on any page of the hall when your game is due."), until: until };
  }

  /** @param {TournamentStatus} status @param {Pairing} pairing @returns {NextStep} */
  function whenDue(status, pairing) {
    var other = 1 - feed.ownSide(pairing), names = { name: Bande.page.called(pairing.players[other] || "") };
    var against = t("Your game against {name}", names), until = pairing.deadline, isSeason = Boolean(status.round_days);
    if (status.you.table) return { title: against, note: t("It is running now."), controls: ["to-table"], calls: true };
    if (status.you.ready) {
      var stay = isSeason ? t("You stay ready while you have the hall open.") : t("You win if they do not come in time.");
      return { title: t("Waiting for {name}", names), note: stay, controls: ["unready"], until: until };
    }
    var note = isSeason ? t("Play it before the round ends. It begins when you are both ready.") : t("Be ready in time, or you forfeit it.");
    if (pairing.ready[other]) note = t("{name} is ready and waits for you.", names);
    return { title: against, note: note, controls: ["ready"], until: until, calls: !isSeason || pairing.ready[other] };
  }

  /** @param {TournamentStatus} status @param {Entrant} own @returns {NextStep} */
  function betweenGames(status, own) {
    var ahead = status.pairings.filter(function (each) { return each.state === "waiting" && feed.ownSide(each) >= 0; })[0];
    var watch = t("You can watch every game here.");
    if (own.left === "removed") return { title: t("You were removed"), note: watch };
    if (own.left) return { title: own.left === "absent" ? t("You are out, since you did not come") : t("You have withdrawn"), note: watch };
    if (feed.isKnockout && !ahead) return { title: t("You are out"), note: watch };
    if (!feed.isKnockout && !ahead && status.round >= status.rounds) return { title: t("You have played all your games"), note: watch };
    var next = ahead && ahead.players[1 - feed.ownSide(ahead)];
    return {
      title: next ? t("Next you play {name}", { name: Bande.page.called(next) }) : t("Waiting for your next opponent"),
      note: t("You are called on any page of the hall when your game is due.")
    };
  }

  /** @param {TournamentStatus} status @returns {NextStep | null} */
  function afterwards(status) {
    var own = status.standings.filter(function (each) { return each.entrant === status.you.entrant; })[0];
    if (!own || !own.place) return null;
    return {
      title: own.place === 1 ? t("You have won!") : t("You finished in place {place}", { place: own.place }),
      note: own.prize ? t("Your prize of {coins} is in your wallet.", { coins: Bande.page.number(own.prize) }) : ""
    };
  }

  /** @param {TournamentStatus} status @returns {NextStep | null} Null where an onlooker needs no word. */
  function of(status) {
    var own = status.you.entrant === null ? null : status.entrants[status.you.entrant], pairing = feed.pairing(status.you.pairing);
    if (status.state === "cancelled") return { title: t("This tournament was cancelled"), note: status.entry ? t("Every entry fee has been paid back.") : "" };
    if (status.state === "finished") return afterwards(status);
    if (status.state === "open") return own ? beforeStart(status, own) : beforeJoining(status);
    var step = own && (pairing ? whenDue(status, pairing) : betweenGames(status, own));
    if (!status.paused || status.you.table) return step;
    var note = t("Nobody forfeits. It goes on once more than half of those called are ready again.");
    return { title: t("Paused after an outage"), note: note, controls: step ? step.controls : [], calls: Boolean(step && step.calls) };
  }

  return { of: of };
})();
