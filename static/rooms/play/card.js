/** A board's part in the card: inviting, joining, taking a seat back, the result and playing again. */
Bande.boardCard = (function () {
  "use strict";

  var t = Bande.page.t;
  /** @type {RoomPage} */
  var page = Bande.page.settings.page;

  /** @param {RoomStatus} status @returns {CardStep} */
  function joining(status) {
    var host = status.seats.filter(Boolean)[0], terms = Bande.roomInfo.terms(status);
    var title = t("{name} invites you", { name: host ? host.login : "" }), note = status.title + " · " + terms;
    if ((status.stake || status.rated) && !page.account) {
      return { title: title, note: note, action: "login", label: t("Log in to play") };
    }
    var label = status.stake ? t("Stake and play") : t("Join the game");
    return { title: title, note: note, action: "join", label: label, stake: status.stake };
  }

  /** @param {RoomStatus} status @param {Player} opponent @param {string} title @returns {CardStep} */
  function again(status, opponent, title) {
    var who = { name: opponent.login };
    if (status.rematch.indexOf(Number(status.you)) >= 0) return { title: title, note: t("Waiting for {name}…", who) };
    var asked = status.rematch.length > 0, note = asked ? t("{name} wants a rematch.", who) : "";
    var label = asked ? t("Accept the rematch") : t("Rematch");
    return { title: title, note: note, action: "rematch", label: label, stake: status.stake };
  }

  /** @param {RoomView} view @returns {CardStep | null} Null needs no card. */
  function step(view) {
    var status = view.status;
    if (status.state === "waiting") {
      if (status.you !== null) return { title: t("Invite a friend"), note: "" };
      return status.can_join ? joining(status) : null;
    }
    var absent = status.you === null && status.code && status.seats[view.live.reclaimable[0]];
    if (absent) {
      var note = t("{name} has lost the connection. If that is you, carry on here.", { name: absent.login });
      return { title: t("Is this your seat?"), note: note, action: "reclaim", label: t("Take my seat back") };
    }
    if (!status.outcome) return null;
    var verdict = Bande.verdict(status.seats, status.outcome.winner, status.you);
    return view.opponent ? again(status, view.opponent, verdict) : { title: verdict, note: "" };
  }

  /** @param {RoomView} view @returns {CardResult | null} */
  function result(view) {
    var status = view.status, outcome = status.outcome;
    return outcome && {
      outcome: outcome,
      seat: status.you === null ? -1 : status.you,
      reason: outcome.words,
      replay: status.ply > 0 && outcome.record ? "/rooms/games/" + outcome.record : null
    };
  }

  return { game: page.room.title, step: step, result: result };
})();
