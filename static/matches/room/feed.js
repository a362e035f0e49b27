/** The line to a room of any game, and all that the page knows of that room. */
Bande.roomFeed = (function () {
  "use strict";

  /** @type {RoomLive} */
  var QUIET = { away: [], reclaimable: [], spectators: 0, chat: 0 };

  /**
   * @template {AnyRoomStatus} S
   * @param {S} status As the page came with it. @param {() => void} onChange
   * @returns {RoomFeed<S>}
   */
  function open(status, onChange) {
    var base = "/api/rooms/" + (status.code || status.id) + "/";
    var live = status.live || QUIET, gone = "";

    var link = Bande.link.open({
      base: base,
      parting: "leave",
      first: status,
      scope: function (seen) {
        var me = seen.you !== null && seen.seats[seen.you];
        return me ? [me.login, seen.you, seen.id, seen.round || seen.record, seen.state] : null;
      },
      /** @param {S} next */
      onStatus: function (next) {
        status = next;
        live = next.live || QUIET;
        onChange();
      },
      onLive: function (next) {
        live = next || QUIET;
      },
      onEnd: function (refusal) {
        gone = refusal.message;
        onChange();
      }
    });

    /** @type {Link["act"]} */
    function act(action, body, done) {
      link.act(action, body, function (refusal) {
        if (refusal) Bande.dom.toast(refusal.message);
        if (done) done(refusal);
      });
    }

    function leave() {
      act("leave", {}, function (refusal) {
        // The room may go with its player, so Back must not lead to it.
        if (!refusal) Bande.going.toLobby(true);
      });
    }

    function view() {
      var inPlay = status.you !== null && status.state === "playing" && !gone;
      return {
        status: status,
        live: live,
        now: link.now(),
        gone: gone,
        inPlay: inPlay,
        myTurn: inPlay && status.turn === status.you && !link.resuming()
      };
    }

    return { base: base, act: act, leave: leave, view: view };
  }

  /** @param {AnyRoomView} view @param {TalkState["speakers"]} speakers @returns {TalkState} */
  function talk(view, speakers) {
    var status = view.status, seated = status.you !== null && !view.gone && status.seats[status.you];
    return {
      latest: view.live.chat || 0,
      seat: seated ? status.you : null,
      party: status.id,
      now: view.now,
      speakers: speakers,
      myTurn: view.myTurn
    };
  }

  /** Keeps a player from missing their game. @param {AnyRoomView} view @param {boolean} byLinkToo */
  function hold(view, byLinkToo) {
    var people = view.status.seats.filter(function (player) {
      return player && player.kind !== "computer";
    });
    Bande.wakeLock.keep(view.inPlay);
    Bande.going.guard(view.inPlay && people.length > 1, byLinkToo);
  }

  return { open: open, talk: talk, hold: hold };
})();
