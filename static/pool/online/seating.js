/** Between games: the card in the middle of the table, with the result and the next step. And leaving. */
Bande.seating = (function () {
  "use strict";

  var t = Bande.page.t, byId = Bande.dom.byId, number = Bande.page.number;

  /**
   * The card's title, its note, and its button's action and label.
   * @param {TableView} view @returns {{title: string, note: string, action?: string, label?: string}}
   */
  function nextStep(view) {
    var status = view.status, waiting = status.state === "waiting";
    if (view.closed) return { title: status.name, note: view.closed };
    if (status.you === null) {
      var host = status.seats[0] || status.seats[1];
      if (!waiting) return { title: t("Both seats are taken"), note: t("You are watching.") };
      var greeting = host ? t("{name} wants to play.", { name: host.login }) : t("Both seats are free.");
      return { title: status.name, note: greeting, action: "sit", label: t("Take a seat") };
    }
    var me = status.seats[status.you], other = status.seats[1 - status.you];
    if (!me || !other) {
      return { title: t("Waiting for a player"), note: t("Send a friend this page’s address to play.") };
    }
    var title = t("Ready to play"), deadline = status.start_deadline;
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

  /**
   * @param {TableFlow} flow @param {{login: string | null, loginUrl: string}} visitor
   * @returns {(view: TableView) => void} Shows the card.
   */
  function attach(flow, visitor) {
    var button = /** @type {HTMLButtonElement} */ (byId("next-step"));
    var lobby = /** @type {HTMLAnchorElement} */ (byId("lobby"));
    var question = /** @type {HTMLDialogElement} */ (byId("leave-dialog"));
    /** @type {PoolStatus} */
    var status;
    /** @type {number | null} */
    var watchedGame = null;
    var action = "", toLobby = false;

    function atStake() {
      return Boolean(status) && status.state === "playing" && status.you !== null;
    }

    /** @param {Event} event */
    function askFirst(event) {
      toLobby = event.currentTarget === lobby;
      if (atStake()) {
        event.preventDefault();
        question.showModal();
      } else if (!toLobby) {
        flow.act("leave", {});
      }
    }

    lobby.addEventListener("click", askFirst);
    byId("leave").addEventListener("click", askFirst);
    byId("give-up").addEventListener("click", function () {
      flow.act("leave", {}, function (refusal) {
        if (toLobby && !refusal) location.assign(lobby.href);
      });
    });
    button.addEventListener("click", function () {
      if (!visitor.login) return location.assign(visitor.loginUrl);
      button.disabled = true;
      flow.act(action, { blind: status.blind }, function () {
        button.disabled = false;
      });
    });

    return function (view) {
      status = view.status;
      var parts = Bande.parts, playing = status.state === "playing";
      if (playing) watchedGame = status.game;
      if (question.open && !atStake()) question.close();
      parts.show("leave", status.you !== null && !view.closed);
      parts.show("card", !playing || Boolean(view.closed));
      if (playing && !view.closed) return;

      var logins = (status.players || []).map(function (player) {
        return player.login;
      });
      var seat = logins.indexOf(visitor.login || "");
      // A newcomer to a free seat is not greeted with other people's result.
      var concerned = seat >= 0 || status.state === "finished" || watchedGame === status.game;
      var outcome = concerned && !view.closed ? status.outcome : null;
      var won = outcome && outcome.winner === seat ? outcome : null;
      var step = nextStep(view);
      action = step.action || "";
      byId("card").classList.toggle("won", Boolean(won));
      parts.text("card-title", outcome ? Bande.words.verdict(status, seat < 0 ? null : seat) : step.title);
      parts.text("card-reason", outcome ? Bande.words.ending(outcome, logins) : "");
      parts.text("prize", won ? "+" + number(won.prize) : "");
      parts.text("card-note", step.note);
      parts.text("next-step", step.label || "");
      parts.text("blind", number(status.blind));
      parts.show("stake", action !== "");
    };
  }

  return { attach: attach };
})();
