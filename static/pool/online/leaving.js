/** The ways out, which ask first while a game is running. */
Bande.leaving = (function () {
  "use strict";

  var byId = Bande.dom.byId;

  /** @type {(flow: TableFlow) => Presenter} */
  function attach(flow) {
    var lobby = byId("lobby");
    var question = Bande.dom.dialog("leave");
    var seated = false, playing = false, alone = false, toLobby = false;

    function leave() {
      flow.act("leave", {}, function (refusal) {
        // A private table may go with its player, so Back must not lead to it.
        if (toLobby && !refusal) Bande.going.toLobby(true);
      });
    }

    /** @param {Event} event */
    function askFirst(event) {
      var byLink = event.currentTarget === lobby;
      // Between games a seat is kept for a look at the lobby, but the computer's table has no use then.
      if (!seated || (byLink && !playing && !alone)) return;
      event.preventDefault();
      toLobby = byLink || alone;
      if (playing) question.showModal();
      else leave();
    }

    lobby.onclick = byId("leave").onclick = askFirst;
    byId("leave-yes").onclick = leave;

    return function (view) {
      seated = view.status.you !== null && !view.closed;
      playing = seated && view.status.state === "playing";
      alone = view.status.kind === "computer";
      if (question.open && !playing) question.close();
      Bande.dom.show("leave", seated);
      Bande.wakeLock.keep(playing);
      Bande.going.guard(playing && !alone, false);
    };
  }

  return { attach: attach };
})();
