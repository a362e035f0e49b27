/** Runs a room: polls it, sends the viewer's moves, and keeps every part of the page up to date. */
(function () {
  "use strict";

  var TICK_MS = 100, RETRY_MS = 2000;
  /** @type {RoomPage} */
  var page = Bande.page.settings.page;
  var status = page.room;
  /** @type {BoardPosition[]} */
  var positions = [];
  var fetching = false, side = 0, rewrites = 0;

  var room = Bande.roomFeed.open(status, function () {
    var next = room.view().status;
    var shared = next.round === status.round ? sharedPlies(status.moves, next.moves) : -1;
    if (shared < status.ply) {
      positions = positions.slice(0, shared + 1);
      rewrites++;
    }
    status = next;
    showGame();
  });
  var viewer = Bande.roomViewer.attach(status.game, {
    onMove: function (move) {
      assistance.noteMove(status.ply);
      room.act("move", { move: move, ply: status.ply }, function () {
        assistance.noteMove(null);
        viewer.settle();
      });
    },
    onChange: present,
    onGap: fetchPositions
  });
  var assistance = Bande.roomAssistance.attach(room, function () {
    viewer.go(status.ply);
    showGame();
  });
  var showCard = Bande.roomCard.attach(room, Bande.boardCard);
  var showTools = Bande.roomTools.attach(room);
  Bande.dom.byId("show-result").addEventListener("click", function () {
    Bande.dom.byId("last").click();
  });

  /** Fewer than before, if a move was taken back. @param {string[]} before @param {string[]} after */
  function sharedPlies(before, after) {
    var ply = 0;
    while (ply < before.length && before[ply] === after[ply]) ply++;
    return ply;
  }

  function fetchPositions() {
    if (fetching || room.view().gone) return;
    var asked = rewrites;
    fetching = true;
    Bande.link.request(room.base + "positions", null, function (reply) {
      if (!reply.error && asked === rewrites) positions = reply.positions;
      setTimeout(function () {
        fetching = false;
        showGame();
      }, reply.error ? RETRY_MS : 0);
    });
  }

  /** Someone who is invited sees the board from the free seat. It does not turn when a seat is lost. */
  function ownSide() {
    if (status.you !== null) side = status.you;
    else if (status.can_join && status.state === "waiting") side = status.seats.indexOf(null);
    return side;
  }

  function showGame() {
    positions[status.ply] = status.position;
    viewer.show({
      round: status.round,
      moves: status.moves,
      labels: status.labels,
      positions: positions,
      legal: room.view().myTurn ? status.legal : [],
      side: ownSide(),
      hint: assistance.hint()
    });
    present();
  }

  function present() {
    if (!showTools) return; // A board may speak while it is being built.
    var view = /** @type {RoomView} */ (room.view());
    view.opponent = status.you === null ? null : status.seats[1 - status.you];
    view.consent = Bande.roomFeed.consent(view, function (seat) {
      var player = status.seats[seat];
      return Bande.page.called(player ? player.login : "");
    });
    Bande.roomClocks.show(view);
    Bande.roomInfo.show(view, viewer.stepped(), viewer.advice() || assistance.remark());
    showCard(view, viewer.stepped() !== null);
    showTools(view);
    assistance.show();
    room.hold(Boolean(status.stake || status.clock), Boolean(status.days));
  }

  showGame();
  setInterval(present, TICK_MS);
})();
