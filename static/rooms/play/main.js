/** Runs a room: polls it, sends the viewer's moves, and keeps every part of the page up to date. */
(function () {
  "use strict";

  var TICK_MS = 100, RETRY_MS = 2000;
  /** @type {RoomLive} */
  var QUIET = { away: [], reclaimable: [], spectators: 0, chat: 0 };
  /** @type {RoomPage} */
  var page = Bande.page.settings.page;
  var status = page.room, base = "/api/rooms/" + (status.code || status.id) + "/";
  var live = status.live || QUIET;
  /** @type {BoardPosition[]} */
  var positions = [];
  var gone = "", fetching = false, heard = false;

  var link = Bande.link.open({
    base: base,
    parting: "leave",
    /** @param {RoomStatus} next */
    onStatus: function (next) {
      if (next.round !== status.round) positions = [];
      status = next;
      live = next.live || QUIET;
      heard = true;
      showGame();
    },
    onLive: function (next) {
      live = next || QUIET;
    },
    onEnd: function (refusal) {
      gone = refusal.message;
      showGame();
    }
  });
  var actions = Bande.link.withToasts(link);
  var viewer = Bande.roomViewer.attach(status.game, {
    onMove: function (move) {
      actions.act("move", { move: move, ply: status.ply }, viewer.settle);
    },
    onChange: present,
    onGap: fetchPositions
  });
  var showCard = Bande.roomCard.attach(actions, page, {
    game: status.title,
    /** @param {RoomView} view */
    step: function (view) {
      return Bande.roomStep.next(view, Boolean(page.account));
    },
    show: Bande.roomResult.show,
    announce: Bande.roomResult.announce
  });
  var showCompany = Bande.roomCompany.attach(actions, base);
  Bande.dom.byId("show-result").addEventListener("click", function () {
    Bande.dom.byId("last").click();
  });

  function fetchPositions() {
    if (fetching || gone) return;
    var round = status.round;
    fetching = true;
    Bande.link.request(base + "positions", null, function (reply) {
      if (!reply.error && round === status.round) positions = reply.positions;
      setTimeout(function () {
        fetching = false;
        showGame();
      }, reply.error ? RETRY_MS : 0);
    });
  }

  /** Someone who is invited sees the board from the free seat. */
  function ownSide() {
    if (status.you !== null) return status.you;
    return status.can_join ? Math.max(0, status.seats.indexOf(null)) : 0;
  }

  function showGame() {
    positions[status.ply] = status.position;
    viewer.show({
      round: status.round,
      moves: status.moves,
      labels: status.labels,
      positions: positions,
      legal: gone ? [] : status.legal,
      side: ownSide()
    });
    present();
  }

  function present() {
    if (!showCompany) return; // A board may speak while it is being built.
    /** @type {RoomView} */
    var view = {
      status: status,
      live: live,
      now: heard ? link.now() : status.now,
      gone: gone,
      inPlay: status.you !== null && status.state === "playing" && !gone,
      opponent: status.you === null ? null : status.seats[1 - status.you]
    };
    Bande.roomClocks.show(view);
    Bande.roomInfo.show(view, viewer.stepped(), viewer.advice());
    showCard(view, viewer.stepped() !== null);
    showCompany(view);
  }

  showGame();
  setInterval(present, TICK_MS);
})();
