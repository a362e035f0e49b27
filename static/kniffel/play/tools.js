/** The buttons around the game: the rules, the sound, the computers, leaving and starting again. */
Bande.kniffelTools = (function () {
  "use strict";

  var dom = Bande.dom;

  /** @param {RoomFeed} room @returns {(view: KniffelView) => void} */
  function attach(room) {
    var restarting = dom.dialogOf("restart");
    dom.dialogOf("rules");
    dom.dialogOf("leave");
    Bande.sound.muteWith(dom.byId("mute"));
    dom.byId("add-computer").onclick = room.act.bind(null, "add_computer", {}, undefined);
    dom.byId("remove-computer").onclick = room.act.bind(null, "remove_computer", {}, undefined);
    dom.byId("leave-yes").onclick = room.leave;

    return function (view) {
      var status = view.status;
      dom.byId("restart-yes").onclick = room.act.bind(null, "restart", { record: status.record }, undefined);
      if (restarting.open && !view.inPlay) restarting.close();
      dom.show("restart", view.inPlay && status.you === status.creator);
      dom.show("leave", status.you !== null && !view.gone && status.state !== "waiting");
    };
  }

  return { attach: attach };
})();
