/** The people at the table: their chat, who is away, the computers, leaving and starting again. */
Bande.kniffelCompany = (function () {
  "use strict";

  var dom = Bande.dom;

  /** @param {Pick<Link, "act">} link @param {string} base @returns {(view: KniffelView) => void} */
  function attach(link, base) {
    var chat = Bande.chat.attach(base + "chat", Bande.bubbles.hear);
    var restarting = dom.dialogOf("restart"), wasMyTurn = false;
    dom.dialogOf("rules");
    dom.dialogOf("leave");
    Bande.sound.muteWith(dom.byId("mute"));
    dom.byId("add-computer").onclick = link.act.bind(null, "add_computer", {}, undefined);
    dom.byId("remove-computer").onclick = link.act.bind(null, "remove_computer", {}, undefined);
    dom.byId("leave-yes").onclick = dom.byId("cancel-room").onclick = function () {
      link.act("leave", {}, function (refusal) {
        if (!refusal) location.assign(Bande.page.settings.root + "/kniffel/");
      });
    };

    return function (view) {
      var status = view.status, me = status.you !== null && !view.gone && status.seats[status.you];
      if (view.myTurn && !wasMyTurn) chat.makeWay();
      wasMyTurn = view.myTurn;
      chat.show({ latest: view.live.chat || 0, seat: me ? status.you : null, party: status.id, now: view.now });
      for (var seat = 0; seat < status.size; seat++) {
        var player = status.state === "waiting" ? null : status.seats[seat];
        if (player) Bande.bubbles.show(seat, Bande.bubbles.lastWords(status.seats, seat), chat.open);
        else dom.show("bubble-" + seat, false);
        dom.mark("seat-" + seat, "absent", view.live.away[seat] && seat !== status.you);
      }
      dom.byId("restart-yes").onclick = link.act.bind(null, "restart", { record: status.record }, undefined);
      if (restarting.open && !view.inPlay) restarting.close();
      dom.show("restart", view.inPlay && status.you === status.creator);
      dom.show("leave", Boolean(me) && status.state !== "waiting");
    };
  }

  return { attach: attach };
})();
