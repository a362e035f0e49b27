/** Starts a table that the server runs. */
(function () {
  "use strict";

  var page = Bande.page.settings.page;

  Bande.room.start(function (listener) {
    return Bande.link.open({
      base: page.base,
      onStatus: listener.onStatus,
      onLive: listener.onLive,
      onEnd: listener.onEnd
    });
  }, function (parts) {
    return Bande.seating.attach(parts.flow, page);
  });
})();
