/** The game in words: whose turn it is, what to do, and how long there is for it. */
Bande.kniffelInfo = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom, words = Bande.kniffelNames;
  var COUNT_FROM_SECONDS = 60, URGENT_SECONDS = 20;

  /** @param {KniffelStatus} status */
  function terms(status) {
    var mode = status.complete ? t("Full card") : t("Upper half");
    if (status.state !== "playing" || status.turn === null) return mode;
    var card = status.seats[status.turn].card, fields = status.complete ? 13 : 6;
    var filled = Object.keys(card).filter(function (field) {
      return card[field] !== null;
    });
    return t("Round {round} of {rounds}", { round: filled.length + 1, rounds: fields });
  }

  /** @param {KniffelView} view */
  function headline(view) {
    var status = view.status;
    if (view.gone) return t("This room has closed");
    if (status.outcome) return words.verdict(status.outcome, status.you);
    if (status.state === "waiting" || status.turn === null) return t("Waiting to start");
    return view.myTurn ? t("Your turn") : t("{name}’s turn", { name: words.name(status.seats, status.turn) });
  }

  /** @param {KniffelView} view @param {Consent | null} consent */
  function advice(view, consent) {
    var status = view.status;
    if (consent) return Bande.consent.note(consent);
    if (view.live.deadline && status.turn !== null && !view.myTurn) return t("Away. The computer steps in.");
    if (status.you === null && status.state === "playing") return t("You are watching.");
    if (!view.myTurn) return "";
    if (!status.dice) return t("Roll the dice.");
    return status.rolls_left ? t("Tap dice to hold them, or choose a field.") : t("Choose a field.");
  }

  /** @param {KniffelView} view */
  function countDown(view) {
    var deadline = view.live.deadline || view.status.deadline, mover = view.status.seats[Number(view.status.turn)];
    var timed = deadline !== null && view.status.state === "playing" && !view.gone && mover.kind !== "computer";
    var left = timed ? Math.max(0, Math.ceil(Number(deadline) - view.now)) : Infinity, urgent = left <= URGENT_SECONDS;
    dom.text("countdown", left < COUNT_FROM_SECONDS ? "0:" + ("0" + left).slice(-2) : "");
    dom.mark("countdown", "urgent", urgent);
    if (Bande.attention.hurry(urgent, view.myTurn)) dom.toast(t("Move now, or your turn is played for you."));
  }

  /** @param {KniffelView} view @param {string} hint */
  function show(view, hint) {
    var consent = Bande.kniffelCard.consent(view), turn = view.myTurn && view.status.seats.length > 1 ? t("Your turn") : "";
    dom.text("terms", terms(view.status));
    dom.text("headline", headline(view));
    dom.text("advice", hint || advice(view, consent));
    dom.text("whose-turn", headline(view));
    dom.mark("felt", "mine", view.myTurn);
    dom.mark("advice", "hinted", hint);
    countDown(view);
    Bande.attention.call(consent ? Bande.consent.call(consent) : turn, view.inPlay);
  }

  return { show: show };
})();
