/** Starts a table that the server runs. */
(function () {
  "use strict";

  /** @type {OnlinePage} */
  var page = Bande.page.settings.page;
  /** @type {ServerLink} */
  var link;

  Bande.room.start(function (listener) {
    return (link = Bande.link.open({
      base: page.base,
      parting: page.closesOnLeaving ? "leave" : undefined,
      /** @param {PoolStatus} status */
      scope: function (status) {
        var me = status.you !== null && status.seats[status.you];
        // Consent to a game must not outlast the page on which it was given.
        return me && status.state === "playing" ? [me.login, status.game] : null;
      },
      onStatus: listener.onStatus,
      onLive: listener.onLive,
      onEnd: function (refusal) {
        // The server's words allow for a table that never existed.
        if (refusal.error === "no_such_table") refusal.message = Bande.page.t("This table has been closed.");
        if (listener.onEnd) listener.onEnd(refusal);
      }
    }));
  }, function (parts) {
    var presenters = [Bande.seating.attach(parts.flow, page)].concat(page.readOnly ? [] : [
      Bande.leaving.attach(parts.flow, page),
      Bande.liveCue.attach(parts.aim, link),
      Bande.summons
    ]);
    if (document.getElementById("chat")) presenters.push(Bande.tableTalk.attach(parts.flow, page));
    return function (view) {
      Bande.dom.show("spectators", Boolean(view.live.spectators));
      Bande.dom.text("spectator-count", String(view.live.spectators || 0));
      Bande.dom.mark("rules-dialog", "standard", view.status.rules === "standard");
      presenters.forEach(function (present) {
        present(view);
      });
    };
  });
})();
