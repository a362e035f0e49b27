/** The room in words: its terms, whose turn it is, and the call to a player who looks elsewhere. */
Bande.roomInfo = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom;
  var wasWaiting = false;

  /** @param {RoomStatus} status */
  function terms(status) {
    return [
      status.stake && t("Stake {coins}", { coins: Bande.page.number(status.stake) }),
      status.clock && status.clock.minutes + "+" + status.clock.increment,
      status.days && (status.days > 1 ? t("{days} days/move", { days: status.days }) : t("1 day/move")),
      status.rated ? t("Rated") : !status.stake && t("Casual")
    ].filter(Boolean).join(" · ");
  }

  /** @param {RoomStatus} status */
  function headline(status) {
    var mover = status.turn !== null && status.seats[status.turn];
    if (status.outcome) return Bande.verdict.title(status.seats, status.outcome, status.you);
    if (status.state === "waiting" || !mover) return t("Waiting for an opponent");
    if (status.turn === status.you) return t("Your turn");
    return mover.kind === "computer" ? t("The computer is thinking…") : t("{name}’s turn", { name: mover.login });
  }

  /** @param {RoomView} view */
  function slowAdvice(view) {
    var due = view.inPlay && view.status.due;
    if (!due) return "";
    if (due.grace) return t("The time is up. This is a day of grace.");
    return view.myTurn ? "" : t("You can close this page.");
  }

  /** @param {RoomView} view @param {number | null} stepped @param {string} advice The board's own. */
  function remark(view, stepped, advice) {
    // These stay in sight when the card is put away.
    var status = view.status, pressing = Bande.reclaim.call(view) || (view.consent && Bande.consent.note(view.consent));
    if (pressing) return pressing;
    if (stepped !== null) return t("You are looking at an earlier position.");
    if (status.outcome) return Bande.verdict.isCalledOff(status.outcome) ? "" : status.outcome.words;
    if (status.you === null && !status.can_join) return t("You are watching.");
    return advice || slowAdvice(view);
  }

  /** What the viewer is wanted for, if anything. @param {RoomView} view */
  function summons(view) {
    if (view.myTurn) return t("Your turn");
    return view.consent ? Bande.consent.call(view.consent) : Bande.reclaim.call(view);
  }

  /** @param {RoomView} view @param {number | null} stepped @param {string} advice */
  function show(view, stepped, advice) {
    var status = view.status;
    dom.text("terms", terms(status));
    dom.text("headline", view.gone ? t("This room has closed") : headline(status));
    dom.text("advice", view.gone ? "" : remark(view, stepped, advice));
    dom.mark("info", "mine", view.myTurn);
    dom.mark("last", "behind", stepped !== null && status.state === "playing");
    Bande.roomSides.offerExport(view.gone ? null : status.export);
    Bande.attention.call(summons(view), view.inPlay);
    // Whoever moves first hears the chime for their turn instead.
    if (wasWaiting && view.inPlay && !view.myTurn) Bande.attention.ringDoorbell();
    wasWaiting = status.state === "waiting";
  }

  return { show: show, terms: terms };
})();
