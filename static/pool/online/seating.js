/** Between games: the card in the middle of the table, with the result and the next step. */
Bande.seating = (function () {
  "use strict";

  var t = Bande.page.t, byId = Bande.dom.byId;

  /** @param {TableView} view @param {boolean} afterGame A result is on the card. @returns {NextStep} */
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
      return { title: status.name, note: greeting, action: "sit", label: t("Take a seat") };
    }
    var me = status.seats[status.you], other = status.seats[1 - status.you], title = t("Ready to play");
    if (!me || !other) {
      if (afterGame) return { title: title, note: "", action: "dismiss", label: t("Continue") };
      if (status.invite) return { title: t("Invite a friend"), note: "" };
      return { title: t("Waiting for a player"), note: t("A chime tells you when someone sits down.") };
    }
    if (other.kind === "computer") {
      return { title: title, note: "", action: "start_game", label: t("Play again") };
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
    return { title: title, note: note, action: "start_game", label: label };
  }

  /** @type {(flow: TableFlow, page: OnlinePage) => Presenter} */
  function attach(flow, page) {
    var button = byId("next-step"), showWaiting = Bande.waiting.attach();
    /** @type {PoolStatus} */
    var status;
    /** Games, by number. @type {{[what: string]: number | null}} */
    var game = { watched: NaN, announced: NaN, dismissed: NaN };
    var action = "", busy = false;

    button.onclick = function () {
      if (action === "dismiss") game.dismissed = status.game;
      else if (action === "lobby") location.assign(Bande.page.settings.root + "/");
      else if (action === "sit" && !page.account) location.assign(page.loginUrl);
      else if (!busy) {
        busy = true;
        flow.act(action, { blind: status.blind }, function () {
          busy = false;
        });
      }
    };
    // The key that played the last shot may still be down when the button gets the focus.
    button.onkeydown = function (event) {
      // eslint-disable-next-line es-x/no-string-prototype-repeat
      if (event.repeat && event.key !== "Tab") event.preventDefault();
    };

    return function (view) {
      status = view.status;
      var dom = Bande.dom, playing = status.state === "playing" && !view.closed;
      dom.show("card", !playing);
      if (playing) {
        game.watched = status.game;
        action = "";
        return;
      }

      var me = status.you !== null && status.seats[status.you];
      var logins = (status.players || []).map(function (player) {
        return player.login;
      });
      var seat = logins.indexOf(me ? me.login : page.account || "");
      // A newcomer to a free seat is not greeted with other people's result.
      var concerned = seat >= 0 || status.state === "finished" || game.watched === status.game;
      var outcome = concerned && !view.closed && game.dismissed !== status.game ? status.outcome : null;
      if (outcome && game.watched === status.game && game.announced !== status.game) {
        game.announced = status.game;
        Bande.celebration.announce(outcome, seat);
      }
      Bande.tableResult.show(status, outcome, logins, seat);
      showWaiting(status, Boolean(me) && status.state === "waiting" && !outcome && !view.closed);

      var step = nextStep(view, Boolean(outcome)), before = action;
      action = (!page.readOnly && step.action) || "";
      dom.text("card-title", outcome ? Bande.words.verdict(status, seat < 0 ? null : seat) : step.title);
      dom.text("card-note", step.note);
      dom.text("next-step", (action && step.label) || "");
      dom.text("blind", Bande.page.number(status.blind));
      dom.show("stake", status.blind > 0 && (action === "sit" || action === "start_game"));
      dom.show("nudge", Boolean(me && outcome) && !page.account);
      var occupied = document.querySelector("dialog[open], #chat:focus-within");
      if (action && action !== before && me && !occupied) button.focus({ preventScroll: true });
    };
  }

  return { attach: attach };
})();
