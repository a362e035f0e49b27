/** Between games: what the card in the middle of the table says. */
Bande.seating = (function () {
  "use strict";

  var t = Bande.page.t;

  /** @param {TableView} view @param {boolean} afterGame A result is on the card. @returns {CardStep} */
  function nextStep(view, afterGame) {
    var status = view.status, waiting = status.state === "waiting";
    if (view.closed) {
      var refund = status.you !== null && status.pot ? " " + t("The stakes went back.") : "";
      return { title: status.name, note: view.closed + refund, action: "lobby", label: t("To the lobby") };
    }
    if (status.you === null) {
      var host = status.seats[0] || status.seats[1];
      if (!waiting) return { title: t("Both seats are taken"), note: t("You are watching.") };
      var greeting = host ? t("{name} wants to play.", { name: host.login }) : t("Both seats are free.");
      return { title: status.name, note: greeting, action: "sit", label: t("Take a seat"), stake: status.blind };
    }
    var me = status.seats[status.you], other = status.seats[1 - status.you], title = t("Ready to play");
    if (!me || !other) {
      if (afterGame) return { title: title, note: "", action: "dismiss", label: t("Continue") };
      if (status.invite) return { title: t("Invite a friend"), note: "" };
      return { title: t("Waiting for a player"), note: t("A chime tells you when someone sits down.") };
    }
    if (other.kind === "computer") {
      return { title: title, note: "", action: "start_game", label: t("Play again"), stake: status.blind };
    }
    var deadline = status.start_deadline;
    var facts = { name: other.login, seconds: deadline ? Bande.words.secondsUntil(deadline, view) : "–" };
    if (me.willing && !other.willing) {
      return { title: title, note: t("Waiting for {name}: {seconds} s", facts) };
    }
    var note = status.state === "ready" ? t("You play against {name}.", facts) : "";
    if (other.willing && !me.willing) {
      note = t("{name} wants to play. Your seat is held for {seconds} s.", facts);
    }
    var label = status.state === "ready" ? t("Start game") : t("Rematch");
    return { title: title, note: note, action: "start_game", label: label, stake: status.blind };
  }

  /** A word for the loser. @param {PoolStatus} status @param {PoolOutcome} outcome @param {number} seat */
  function comfort(status, outcome, seat) {
    var own = status.seats[seat];
    if (seat < 0 || outcome.winner !== 1 - seat || !own) return "";
    var near = own.group && Bande.groups.left(own.group, status.balls).length <= 1;
    return near ? t("That was close. Well played!") : t("The next one may be yours.");
  }

  /** @type {(flow: TableFlow, page: OnlinePage) => Presenter} */
  function attach(flow, page) {
    /** @type {PoolStatus} */
    var status;
    /** Games, by number. @type {{[what: string]: number | null}} */
    var game = { watched: NaN, dismissed: NaN };
    var showWaiting = Bande.waiting.attach();
    var showCard = Bande.card.attach(function (action, _, done) {
      if (action === "sit" && !page.account) location.assign(page.loginUrl);
      else if (action === "dismiss") game.dismissed = status.game;
      else return flow.act(action, { blind: status.blind }, done);
      if (done) done(null);
    }, t("Play a game of pool with me!"));

    return function (view) {
      status = view.status;
      if (status.state === "playing" && !view.closed) {
        game.watched = status.game;
        return showCard({ playing: true, step: null });
      }

      var me = status.you !== null && status.seats[status.you];
      var logins = (status.players || []).map(function (player) {
        return player.login;
      });
      var seat = logins.indexOf(me ? me.login : page.account || "");
      // A newcomer to a free seat is not greeted with other people's result.
      var concerned = seat >= 0 || status.state === "finished" || game.watched === status.game;
      var outcome = concerned && !view.closed && game.dismissed !== status.game ? status.outcome : null;
      var alone = Boolean(me) && status.state === "waiting" && !outcome && !view.closed;
      var step = nextStep(view, Boolean(outcome));
      if (outcome) step.title = Bande.words.verdict(status, seat < 0 ? null : seat);
      if (page.readOnly) step.action = undefined;
      var result = outcome && {
        outcome: outcome,
        seat: seat,
        reason: Bande.words.ending(outcome, logins),
        replay: status.shots > 0 ? "/pool/games/" + outcome.record : null,
        hideRating: status.kind === "computer"
      };
      showCard({ playing: false, step: step, result: result, invite: alone ? status.invite : null, focus: Boolean(me) });
      showWaiting(status, alone);
      Bande.dom.text("comfort", outcome ? comfort(status, outcome, seat) : "");
      Bande.dom.show("nudge", Boolean(me && outcome) && !page.account);
    };
  }

  return { attach: attach };
})();
