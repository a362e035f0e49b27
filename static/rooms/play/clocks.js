/** The players of a running room: who is to move, who is away, and their clocks. */
Bande.roomClocks = (function () {
  "use strict";

  var dom = Bande.dom;
  var URGENT_SECONDS = 20, TENTHS_BELOW_SECONDS = 10, LAST_HOUR_SECONDS = 3600;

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

  /** Only the player to move has days running. @param {RoomView} view @param {number} seat */
  function showDays(view, seat) {
    var due = view.status.turn === seat && !view.gone && view.status.due, left = due ? due.at - view.now : 0;
    dom.text("clock-" + seat, due ? Bande.timeLeft.words(left) : "");
    dom.mark("clock-" + seat, "days", true);
    dom.mark("clock-" + seat, "urgent", left < LAST_HOUR_SECONDS);
  }

  /** @param {RoomView} view */
  function show(view) {
    var status = view.status, playing = status.state === "playing" && !view.gone;
    Bande.roomSides.showPlayers(status.seats);
    status.seats.forEach(function (player, seat) {
      dom.mark("seat-" + seat, "to-move", playing && status.turn === seat);
      // In a slow game, being away is the rule.
      dom.show("away-" + seat, Boolean(player && view.live.away[seat]) && seat !== status.you && !status.days);
      if (status.days) showDays(view, seat);
      if (status.clock) showClock(view, status.clock, seat);
    });
  }

  return { show: show };
})();
