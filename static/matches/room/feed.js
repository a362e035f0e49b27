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
    var live = status.live || QUIET, gone = "", noteSeat = Bande.away.attach(base);

    var link = Bande.link.open({
      base: base,
      parting: "leave",
      first: status,
      scope: function (seen) {
        var me = seen.you !== null && seen.seats[seen.you];
        // Consent to a game must not outlast the page on which it was given.
        return me && seen.state === "playing" ? [me.login, seen.you, seen.id, seen.round || seen.record] : null;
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

    /** @type {RoomFeed["hold"]} */
    function hold(byLinkToo, slow) {
      var inPlay = view().inPlay && !slow, you = gone ? null : status.you;
      var people = status.seats.filter(function (player) {
        return player && player.kind !== "computer";
      });
      Bande.wakeLock.keep(inPlay);
      // The computer waits, but a clock does not.
      Bande.going.guard(inPlay && (people.length > 1 || byLinkToo), byLinkToo);
      noteSeat(you !== null, you !== null && status.rematch.indexOf(you) >= 0);
    }

    return { base: base, act: act, leave: leave, view: view, hold: hold };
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
      myTurn: view.myTurn,
      over: Boolean(status.outcome)
    };
  }

  /**
   * @param {AnyRoomView} view @param {(seat: number) => string} name
   * @returns {Consent | null} Null unless the viewer could play again.
   */
  function consent(view, name) {
    var status = view.status;
    if (status.state !== "finished" || status.you === null || view.gone) return null;
    /** @type {Consent} */
    var so = { mine: status.rematch.indexOf(status.you) >= 0, willing: [], awaited: [], stake: status.stake };
    status.seats.forEach(function (player, seat) {
      if (!player || player.kind === "computer" || seat === status.you) return;
      (status.rematch.indexOf(seat) < 0 ? so.awaited : so.willing).push(name(seat));
    });
    return so;
  }

  return { open: open, talk: talk, consent: consent };
})();
