/** What a room adds to the card: a guest's name, cancelling, and putting the card away to see the game. */
Bande.roomCard = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom;
  /** The last move is seen before the card covers it. */
  var LAST_LOOK_MS = 700;

  /**
   * @template {AnyRoomView} V
   * @param {RoomFeed} room @param {RoomCardContent<V>} content
   * @returns {(view: V, aside: boolean) => void} A card that asks nothing urgent can be kept aside.
   */
  function attach(room, content) {
    var subject = "", dismissed = "", asked = "", watchedAt = -Infinity;
    var showCard = Bande.card.attach(function (action, body, done) {
      if (action === "join") body = { name: Bande.guestName.given(), stake: room.view().status.stake || undefined };
      room.act(action === "reclaim" ? "join" : action, body, done);
    }, t("Play {game} with me!", { game: content.game }));

    dom.byId("cancel-room").onclick = room.leave;
    dom.byId("dismiss").onclick = function () {
      dismissed = subject;
    };
    dom.byId("show-result").onclick = function () {
      dismissed = "";
    };

    return function (view, aside) {
      var status = view.status, playing = status.state === "playing";
      var closed = { title: t("This room has closed"), note: view.gone, action: "lobby", label: t("To the lobby") };
      var step = view.gone ? closed : content.step(view), action = step && step.action;
      var result = view.gone || action === "reclaim" ? null : content.result(view);
      if (playing) watchedAt = Bande.page.elapsed();
      if (result && Bande.page.elapsed() < watchedAt + LAST_LOOK_MS) step = result = null;

      // A card that was put away comes back when it has news, such as an offer of a rematch.
      subject = step ? (status.outcome ? status.outcome.record : "") + step.title + step.note : "";
      var optional = Boolean(result) || action === "reclaim", away = optional && (aside || dismissed === subject);
      var inviting = status.state === "waiting" && status.you !== null && !view.gone;
      showCard({ playing: playing, step: away ? null : step, result: result, invite: inviting ? status.invite : null });
      if (action && action !== asked) Bande.guestName.ask(action === "join");
      asked = action || "";
      dom.show("show-result", Boolean(result) && away);
      dom.show("dismiss", optional);
      dom.show("cancel-room", inviting);
    };
  }

  return { attach: attach };
})();
