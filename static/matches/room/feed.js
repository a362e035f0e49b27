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
    var live = status.live || QUIET, gone = "", heard = false;

    var link = Bande.link.open({
      base: base,
      parting: "leave",
      /** @param {S} next */
      onStatus: function (next) {
        status = next;
        live = next.live || QUIET;
        heard = true;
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
        if (!refusal) location.replace(/** @type {HTMLAnchorElement} */ (Bande.dom.byId("lobby")).href);
      });
    }

    function view() {
      var inPlay = status.you !== null && status.state === "playing" && !gone;
      return {
        status: status,
        live: live,
        now: heard ? link.now() : status.now,
        gone: gone,
        inPlay: inPlay,
        myTurn: inPlay && status.turn === status.you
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

  return { open: open, talk: talk };
})();
