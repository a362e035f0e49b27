/** A board's part in the card: inviting, joining, the result and playing again. */
Bande.boardCard = (function () {
  "use strict";

  var t = Bande.page.t;
  /** @type {RoomPage} */
  var page = Bande.page.settings.page;

  /** @param {RoomStatus} status @returns {CardStep} */
  function joining(status) {
    var host = status.seats.filter(Boolean)[0], terms = Bande.roomInfo.terms(status);
    var title = t("{name} invites you", { name: host ? host.login : "" }), note = status.title + " · " + terms;
    if ((status.stake || status.rated || status.days) && !page.account) {
      return { title: title, note: note, action: "login", label: t("Log in to play") };
    }
    var label = status.stake ? t("Stake and play") : t("Join the game");
    return { title: title, note: note, action: "join", label: label, stake: status.stake };
  }

  /** @param {RoomView} view */
  function patience(view) {
    var due = view.status.due;
    return due ? t("Holds for {time}, even if you leave.", { time: Bande.timeLeft.words(due.at - view.now) }) : "";
  }

  /** @param {RoomView} view @returns {CardStep | null} Null needs no card. */
  function step(view) {
    var status = view.status;
    if (status.state === "waiting") {
      if (status.you !== null) return { title: t("Invite a friend"), note: patience(view) };
      return status.can_join ? joining(status) : null;
    }
    if (!status.outcome) return null;
    var verdict = Bande.verdict.title(status.seats, status.outcome, status.you);
    return view.consent ? Bande.consent.step(view.consent, verdict, "rematch") : { title: verdict, note: "" };
  }

  /** @param {RoomView} view @returns {CardResult | null} */
  function result(view) {
    var status = view.status, outcome = status.outcome;
    return outcome && {
      outcome: outcome,
      seat: status.you === null ? -1 : status.you,
      reason: Bande.verdict.reason(outcome, outcome.words, status.seats.map(function (seat) {
        return seat ? seat.login : "";
      })),
      replay: status.ply > 0 && outcome.record ? "/rooms/games/" + outcome.record : null
    };
  }

  return { game: page.room.title, step: step, result: result };
})();
