/** The buttons for resigning and for the spectators' link. */
Bande.roomTools = (function () {
  "use strict";

  var dom = Bande.dom;

  /** @param {string} path */
  function offerWatching(path) {
    var address = /** @type {HTMLInputElement} */ (dom.byId("watch-link"));
    address.value = location.origin + Bande.page.settings.root + path;
    address.onclick = address.select;
    dom.byId("watch-copy").onclick = Bande.invitation.copy.bind(null, address);
    dom.dialogOf("watch");
  }

  /** @param {RoomFeed<RoomStatus>} room @returns {(view: RoomView) => void} */
  function attach(room) {
    var resigning = dom.dialogOf("resign");
    offerWatching(room.view().status.watch);
    dom.byId("resign-yes").onclick = function () {
      room.act("resign", {});
    };

    return function (view) {
      if (resigning.open && !view.inPlay) resigning.close();
      dom.show("resign", view.inPlay);
      dom.text("spectator-count", view.live.spectators ? String(view.live.spectators) : "");
    };
  }

  return { attach: attach };
})();
