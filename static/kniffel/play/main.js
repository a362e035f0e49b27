/** Runs a Kniffel room: polls it, and keeps every part of the page up to date. */
(function () {
  "use strict";

  var TICK_MS = 150;
  var QUIET = { away: [], chat: 0 };
  /** @type {{room: KniffelStatus}} */
  var page = Bande.page.settings.page;
  var status = page.room, base = "/api/rooms/" + (status.code || status.id) + "/";
  var live = status.live || QUIET, gone = "", heard = false;

  var link = Bande.link.open({
    base: base,
    parting: "leave",
    /** @param {KniffelStatus} next */
    onStatus: function (next) {
      status = next;
      live = next.live || QUIET;
      heard = true;
      present();
    },
    onLive: function (next) {
      live = next || QUIET;
    },
    onEnd: function (refusal) {
      gone = refusal.message;
    }
  });
  var actions = Bande.link.withToasts(link);
  var showTurn = Bande.kniffelTurn.attach(actions, base, present);
  var showCard = Bande.roomCard.attach(actions, page, Bande.kniffelCard);
  var showCompany = Bande.kniffelCompany.attach(actions, base);

  function present() {
    var playing = status.state === "playing" && !gone, inPlay = playing && status.you !== null;
    /** @type {KniffelView} */
    var view = {
      status: status,
      live: live,
      now: heard ? link.now() : status.now,
      gone: gone,
      inPlay: inPlay,
      myTurn: inPlay && status.turn === status.you
    };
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
    showCard(view, false);
    showCompany(view);
  }

  present();
  setInterval(present, TICK_MS);
})();
