/** Runs a Kniffel room: polls it, and keeps every part of the page up to date. */
(function () {
  "use strict";

  var TICK_MS = 150;
  var room = Bande.roomFeed.open(/** @type {KniffelStatus} */ (Bande.page.settings.page.room), present);
  var showTurn = Bande.kniffelTurn.attach(room, present);
  var showCard = Bande.roomCard.attach(room, Bande.kniffelCard);
  var showTools = Bande.kniffelTools.attach(room);
  var showTalk = Bande.talk.attach(room.base);

  function present() {
    var view = room.view(), status = view.status, playing = status.state === "playing" && !view.gone;
    Bande.dom.mark("room", "waiting", status.state === "waiting");
    Bande.kniffelSheet.show({
      seats: (status.outcome || status).seats,
      complete: status.complete,
      you: status.you,
      turn: playing ? status.turn : null,
      winners: status.outcome ? status.outcome.winners : []
    });
    Bande.kniffelNews.show(status);
    Bande.kniffelInfo.show(view, showTurn(view));
    Bande.kniffelCard.show(view);
    showCard(view, false);
    showTools(view);
    room.hold(false);
    showTalk(Bande.roomFeed.talk(view, status.state === "waiting" ? [] : status.seats));
    status.seats.forEach(function (_, seat) {
      Bande.dom.mark("seat-" + seat, "absent", view.live.away[seat] && seat !== status.you);
    });
  }

  present();
  setInterval(present, TICK_MS);
})();
