/** The buttons of a game against the computer: a hint, and taking the last move back. */
Bande.roomAssistance = (function () {
  "use strict";

  var dom = Bande.dom;

  /** @param {RoomStatus} status A ply alone would not tell a move from the one that has replaced it. */
  function moment(status) {
    return status.round + " " + status.moves.join(" ");
  }

  /** A button that rests after a press stays so. @param {string} id @param {boolean} usable */
  function offer(id, usable) {
    if (!dom.byId(id).dataset.resting) dom.attribute(id, "aria-disabled", String(!usable));
  }

  /** @param {RoomFeed<RoomStatus>} room @param {() => void} showNewest Brings the running game onto the board. */
  function attach(room, showNewest) {
    /** @type {{at: string, advice: RoomHint} | null} */
    var given = null;
    /** The ply of the viewer's move while it is on its way. @type {number | null} */
    var moving = null;
    var asking = false, undoing = false, undoneAt = "";

    function hint() {
      var view = room.view();
      return given && view.myTurn && given.at === moment(view.status) ? given.advice : null;
    }

    function mayAsk() {
      return room.view().myTurn && moving === null && !asking && !undoing;
    }

    /** The ply to go back to, if there is one. */
    function target() {
      if (undoing || !room.view().inPlay) return null;
      return moving === null ? room.view().status.take_back : moving;
    }

    dom.byId("hint").onclick = function () {
      var status = room.view().status;
      if (!mayAsk()) return;
      asking = true;
      given = null;
      showNewest();
      Bande.link.request(room.base + "hint", { ply: status.ply }, function (reply) {
        asking = false;
        if (moment(room.view().status) !== moment(status) || moving !== null) return;
        if (reply.error) return dom.toast(reply.message);
        given = { at: moment(status), advice: reply };
        showNewest();
      });
    };
    dom.byId("undo").onclick = function () {
      var ply = target();
      if (ply === null) return;
      undoing = true;
      room.act("take_back", { ply: ply }, function (refusal) {
        undoing = false;
        if (!refusal) undoneAt = moment(room.view().status);
        showNewest();
      });
    };

    return {
      hint: hint,
      remark: function () {
        return undoneAt === moment(room.view().status) ? Bande.page.t("Move taken back.") : "";
      },
      /** @param {number | null} ply Null once the hall has answered. */
      noteMove: function (ply) {
        moving = ply;
      },
      show: function () {
        var view = room.view();
        dom.show("assistance", view.inPlay && view.status.level !== null);
        offer("hint", mayAsk());
        offer("undo", target() !== null);
      }
    };
  }

  return { attach: attach };
})();
