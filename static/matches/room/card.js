/** What a room adds to the card: a guest's name, reclaiming, cancelling, and putting the card away to see the game. */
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
    var subject = "", call = "", dismissed = false, asked = "", watchedAt = -Infinity;
    var showCard = Bande.card.attach(function (action, body, done) {
      if (action === "join") body = { name: Bande.guestName.given(), stake: room.view().status.stake || undefined };
      if (action === "reclaim" || action === "retake") room.act("join", { name: Bande.reclaim.given() }, done);
      else room.act(action, body, done);
    }, t("Play {game} with me!", { game: content.game }));

    dom.byId("cancel-room").onclick = room.leave;
    dom.byId("dismiss").onclick = function () {
      dismissed = true;
    };
    dom.byId("show-result").onclick = function () {
      dismissed = false;
    };

    /** A card that was put away comes back with news, such as an offer of a rematch. @param {CardStep | null} step */
    function noteNews(step) {
      var nextSubject = step ? step.title : "", nextCall = (step && step.call) || "";
      if (nextSubject !== subject || (nextCall && nextCall !== call)) dismissed = false;
      subject = nextSubject;
      call = nextCall;
    }

    /** @param {string} action */
    function askNames(action) {
      if (action === asked) return;
      asked = action;
      Bande.guestName.ask(action === "join");
      Bande.reclaim.ask(action === "reclaim");
    }

    return function (view, aside) {
      Bande.occasion.note(view.status);
      var status = view.status, playing = status.state === "playing" && !Bande.occasion.isDecided();
      /** @type {CardStep} */
      var closed = { title: t("This room has closed"), note: view.gone, action: "lobby", label: t("To the lobby") };
      var claim = view.gone ? null : Bande.reclaim.step(view);
      var step = view.gone ? closed : claim || content.step(view);
      var result = view.gone || claim ? null : content.result(view);
      if (playing) watchedAt = Bande.page.elapsed();
      if (result && Bande.page.elapsed() < watchedAt + LAST_LOOK_MS) step = result = null;

      if (step && status.state === "playing" && status.you !== null && !view.gone) step.leaves = room.leave;
      step = step && Bande.occasion.amend(step);
      noteNews(step);
      var optional = Boolean(result || claim), away = optional && (aside || dismissed);
      var inviting = status.state === "waiting" && status.you !== null && !view.gone;
      showCard({ playing: playing, step: away ? null : step, result: result, invite: inviting ? status.invite : null });
      if (step && step.action) askNames(step.action);
      dom.text("show-result", !away ? "" : claim ? t("My seat") : t("Result"));
      dom.show("dismiss", optional);
      dom.show("cancel-room", inviting);
    };
  }

  return { attach: attach };
})();
