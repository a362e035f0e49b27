/** The card over any room's game, before it and after it. */
Bande.roomCard = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom, root = Bande.page.settings.root;
  /** The last move is seen before the card covers it. */
  var LAST_LOOK_MS = 700;

  /** @param {string} reason @returns {RoomStep} */
  function closed(reason) {
    return { title: t("This room has closed"), note: reason, action: "lobby", label: t("To the lobby") };
  }

  /**
   * @template {AnyRoomView} V
   * @param {RoomFeed} room @param {{room: AnyRoomStatus, loginUrl?: string}} page
   * @param {CardContent<V>} content
   * @returns {(view: V, aside: boolean) => void} A card that asks nothing urgent can be kept aside.
   */
  function attach(room, page, content) {
    var showInvitation = Bande.invitation.attach(t("Play {game} with me!", { game: content.game }));
    var status = page.room, action = "", sent = {}, subject = "", dismissed = "", busy = false;
    /** When the viewer last saw the game under way; 0 once its end has been announced. */
    var watchedAt = 0;

    function toLobby() {
      location.replace(root + "/"); // The room has gone, so Back must not lead to it.
    }

    dom.byId("next-form").onsubmit = function (event) {
      event.preventDefault();
      if (action === "lobby") return toLobby();
      if (action === "login") return location.assign(page.loginUrl || root + "/");
      if (busy || !action) return;
      busy = true;
      var body = action === "join" ? { name: Bande.guestName.given(), stake: status.stake || undefined } : sent;
      room.act(action === "reclaim" ? "join" : action, body, function () {
        busy = false;
      });
    };
    dom.byId("cancel-room").onclick = function () {
      room.act("leave", {}, function (refusal) {
        if (!refusal) toLobby();
      });
    };
    dom.byId("dismiss").onclick = function () {
      dismissed = subject;
    };
    dom.byId("show-result").onclick = function () {
      dismissed = "";
    };

    return function (view, aside) {
      status = view.status;
      /** @type {RoomStep | null} */
      var step = view.gone ? closed(view.gone) : content.step(view);
      var before = action, stake = status.stake || 0;
      action = (step && step.action) || "";
      sent = (step && step.body) || {};
      var outcome = view.gone || action === "reclaim" ? null : status.outcome;
      if (status.state === "playing") watchedAt = Date.now();
      if (outcome && Date.now() < watchedAt + LAST_LOOK_MS) step = null;
      else if (outcome && watchedAt) {
        watchedAt = 0;
        content.announce(view);
      }

      // A card that was put away comes back when it has news, such as an offer of a rematch.
      subject = step ? (outcome ? outcome.record : "") + step.title + step.note : "";
      var optional = Boolean(outcome) || action === "reclaim";
      var visible = Boolean(step) && !(optional && (aside || dismissed === subject));
      dom.show("card", visible);
      dom.show("show-result", Boolean(step && outcome) && !visible);
      if (!step) return void (action = "");

      var inviting = status.state === "waiting" && status.you !== null && !view.gone;
      content.show(view, Boolean(outcome));
      showInvitation(inviting ? status.invite : null);
      if (action !== before) Bande.guestName.ask(action === "join");
      dom.text("card-title", step.title);
      dom.text("card-note", step.note);
      dom.text("next-step", step.label || "");
      dom.text("blind", Bande.page.number(stake));
      dom.show("next-form", Boolean(action));
      dom.show("stake", stake > 0 && (action === "join" || action === "rematch"));
      dom.show("dismiss", optional);
      dom.show("cancel-room", inviting);
    };
  }

  return { attach: attach };
})();
