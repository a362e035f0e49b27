/** The ways out, which ask first while a game is running. */
Bande.leaving = (function () {
  "use strict";

  var byId = Bande.dom.byId;

  /** @type {(flow: TableFlow, page: OnlinePage) => Presenter} */
  function attach(flow, page) {
    var lobby = byId("lobby"), noteSeat = Bande.away.attach(page.base);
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
      // A look at the lobby keeps a seat between games, and a game against the computer, but not its idle table.
      if (!seated || (byLink && playing === alone)) return;
      event.preventDefault();
      toLobby = byLink || alone;
      if (playing) question.showModal();
      else leave();
    }

    lobby.onclick = byId("leave").onclick = askFirst;
    byId("leave-yes").onclick = leave;

    return function (view) {
      var me = view.status.you === null || view.closed ? null : view.status.seats[view.status.you];
      seated = me !== null;
      playing = seated && view.status.state === "playing";
      alone = view.status.kind === "computer";
      if (question.open && !playing) question.close();
      Bande.dom.show("leave", seated);
      Bande.wakeLock.keep(playing);
      Bande.going.guard(playing && !alone, false);
      noteSeat(seated, Boolean(me && me.willing));
    };
  }

  return { attach: attach };
})();
