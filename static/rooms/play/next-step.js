/** What the card asks of the viewer: to invite, to join, to take a seat back or to play again. */
Bande.roomStep = (function () {
  "use strict";

  var t = Bande.page.t;

  /** @param {RoomStatus} status @param {boolean} hasAccount @returns {RoomStep} */
  function joining(status, hasAccount) {
    var host = status.seats.filter(Boolean)[0], terms = Bande.roomInfo.terms(status);
    var title = t("{name} invites you", { name: host ? host.login : "" }), note = status.title + " · " + terms;
    if ((status.stake || status.rated) && !hasAccount) {
      return { title: title, note: note, action: "login", label: t("Log in to play") };
    }
    return { title: title, note: note, action: "join", label: status.stake ? t("Stake and play") : t("Join the game") };
  }

  /** @param {RoomStatus} status @param {RoomPlayer} opponent @param {string} title @returns {RoomStep} */
  function again(status, opponent, title) {
    var who = { name: opponent.login };
    if (status.rematch.indexOf(Number(status.you)) >= 0) return { title: title, note: t("Waiting for {name}…", who) };
    if (!status.rematch.length) return { title: title, note: "", action: "rematch", label: t("Rematch") };
    return { title: title, note: t("{name} wants a rematch.", who), action: "rematch", label: t("Accept the rematch") };
  }

  /** @param {RoomView} view @param {boolean} hasAccount @returns {RoomStep | null} Null needs no card. */
  function next(view, hasAccount) {
    var status = view.status;
    if (status.state === "waiting") {
      if (status.you !== null) return { title: t("Invite a friend"), note: "" };
      return status.can_join ? joining(status, hasAccount) : null;
    }
    var absent = status.you === null && status.code && status.seats[view.live.reclaimable[0]];
    if (absent) {
      var note = t("{name} has lost the connection. If that is you, carry on here.", { name: absent.login });
      return { title: t("Is this your seat?"), note: note, action: "reclaim", label: t("Take my seat back") };
    }
    if (!status.outcome) return null;
    var verdict = Bande.roomSides.verdict(status.seats, status.outcome.winner, status.you);
    return view.opponent ? again(status, view.opponent, verdict) : { title: verdict, note: "" };
  }

  return { next: next };
})();
