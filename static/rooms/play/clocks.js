/** The players of a running room: who is to move, who is away, and their clocks. */
Bande.roomClocks = (function () {
  "use strict";

  var dom = Bande.dom;
  var URGENT_SECONDS = 20, TENTHS_BELOW_SECONDS = 10;

  /** @param {number} seconds */
  function face(seconds) {
    if (seconds < TENTHS_BELOW_SECONDS) return "0:0" + (Math.floor(seconds * 10) / 10).toFixed(1);
    var whole = Math.floor(seconds);
    return Math.floor(whole / 60) + ":" + ("0" + whole % 60).slice(-2);
  }

  /** @param {RoomView} view @param {RoomClock} clock @param {number} seat */
  function showClock(view, clock, seat) {
    var spent = clock.running === seat && !view.gone ? Math.max(0, view.now - view.status.now) : 0;
    var left = Math.max(0, clock.left[seat] - spent), urgent = left < URGENT_SECONDS;
    dom.text("clock-" + seat, face(left));
    dom.mark("clock-" + seat, "urgent", urgent);
    if (seat === view.status.you) Bande.attention.hurry(urgent, view.inPlay);
  }

  /** @param {RoomView} view */
  function show(view) {
    var status = view.status, playing = status.state === "playing" && !view.gone;
    Bande.roomSides.showPlayers(status.seats);
    status.seats.forEach(function (player, seat) {
      dom.mark("seat-" + seat, "to-move", playing && status.turn === seat);
      dom.show("away-" + seat, Boolean(player && view.live.away[seat]) && seat !== status.you);
      if (status.clock) showClock(view, status.clock, seat);
    });
  }

  return { show: show };
})();
