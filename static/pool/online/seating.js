/** Between games: what the card in the middle of the table says. */
Bande.seating = (function () {
  "use strict";

  var t = Bande.page.t;

  /** Sitting down was consent to the stake. @param {PoolStatus} status @param {boolean} willing @returns {CardStep} */
  function waitingAlone(status, willing) {
    var start = status.invite ? t("Your friend can start at once.") : t("Whoever sits down can start the game at once.");
    var terms = willing ? start : t("No game starts until you agree.");
    return {
      title: status.invite ? t("Invite a friend") : t("Waiting for a player"),
      note: status.invite ? terms : t("A chime tells you when someone comes.") + " " + terms,
      withdrawal: willing ? t("Ask me first") : undefined
    };
  }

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
      return waitingAlone(status, Boolean(me && me.willing));
    }
    var human = other.kind !== "computer", names = human ? [other.login] : [], first = status.state === "ready";
    var step = Bande.consent.step({
      mine: me.willing,
      willing: other.willing ? names : [],
      awaited: other.willing ? [] : names,
      first: first,
      seconds: status.start_deadline ? Bande.words.secondsUntil(status.start_deadline, view) : undefined,
      stake: status.blind
    }, title, "start_game");
    if (first && me.willing === other.willing) {
      step.note = (t("You play against {name}.", { name: other.login }) + " " + step.note).trim();
    }
    return step;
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
      if (action === "sit" && !page.account && status.blind) location.assign(page.loginUrl);
      else if (action === "dismiss") game.dismissed = status.game;
      else return flow.act(action, action === "withdraw" ? {} : { blind: status.blind, name: Bande.guestName.given() }, done);
      if (done) done(null);
    }, t("Play a game of pool with me!"));

    return function (view) {
      status = view.status;
      Bande.occasion.note(status);
      if (status.state === "playing" && !view.closed) {
        game.watched = status.game;
        return showCard({ playing: true, step: null });
      }

      var me = status.you !== null && status.seats[status.you];
      var logins = (status.players || []).map(function (player) {
        return player.login;
      });
      // Two guests may have chosen one name.
      var seat = me && logins[Number(status.you)] === me.login ? Number(status.you) : logins.indexOf(me ? me.login : page.account || "");
      // A newcomer to a free seat is not greeted with other people's result.
      var concerned = seat >= 0 || status.state === "finished" || game.watched === status.game;
      var outcome = (Bande.occasion.isDecided() || (concerned && !view.closed)) && game.dismissed !== status.game ? status.outcome : null;
      var alone = Boolean(me) && status.state === "waiting" && !outcome && !view.closed;
      var step = nextStep(view, Boolean(outcome));
      if (outcome) step.title = Bande.words.verdict(status, seat < 0 ? null : seat);
      step = Bande.occasion.amend(step);
      if (page.readOnly) step.action = step.withdrawal = undefined;
      var result = outcome && {
        outcome: outcome,
        seat: seat,
        reason: Bande.words.ending(outcome, logins),
        replay: status.shots > 0 ? "/pool/games/" + outcome.record : null,
        hideRating: status.kind === "computer"
      };
      showCard({ playing: false, step: step, result: result, invite: alone ? status.invite : null, focus: Boolean(me) });
      showWaiting(status, alone);
      Bande.guestName.ask(step.action === "sit" && !status.blind);
      Bande.dom.text("card-score", outcome ? Bande.words.score(status) : "");
      Bande.dom.text("card-game", Bande.words.game(status.next_game));
      Bande.dom.show("card-game", !view.closed && (!outcome || Bande.words.game(status) !== Bande.words.game(status.next_game)));
      Bande.dom.text("comfort", outcome ? comfort(status, outcome, seat) : "");
      Bande.dom.mark("card", "alone", alone);
      Bande.dom.show("nudge", Boolean(me && me.kind === "guest" && outcome));
    };
  }

  return { attach: attach };
})();
