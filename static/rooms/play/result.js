/** A board game's end, on the card. */
Bande.roomResult = (function () {
  "use strict";

  /** @param {RoomStatus} status */
  function ownSeat(status) {
    return status.you === null ? -1 : status.you;
  }

  /** @param {RoomView} view @param {boolean} over False clears the result. */
  function show(view, over) {
    var status = view.status, outcome = over ? status.outcome : null;
    Bande.result.show(outcome && {
      outcome: outcome,
      seat: ownSeat(status),
      reason: outcome.words,
      replay: status.ply > 0 && outcome.record ? "/rooms/games/" + outcome.record : null
    });
  }

  /** @param {RoomView} view */
  function announce(view) {
    if (view.status.outcome) Bande.celebration.announce(view.status.outcome, ownSeat(view.status));
  }

  return { show: show, announce: announce };
})();
