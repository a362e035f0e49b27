/** The card over the board, before a game and after it. */
Bande.roomCard = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom, root = Bande.page.settings.root;
  /** The last move is seen before the card covers it. */
  var LAST_LOOK_MS = 700;

  /** @param {RoomView} view @param {RoomOutcome | null} outcome Null clears the result. */
  function showResult(view, outcome) {
    var you = view.status.you, won = outcome && you !== null && outcome.winner === you ? outcome : null;
    dom.mark("card", "won", won);
    dom.show("aftermath", Boolean(outcome));
    dom.text("card-reason", outcome ? outcome.words : "");
    Bande.celebration.showPrize(won ? won.prize : 0);
    if (!outcome) return;
    dom.text("rating", you === null ? "" : Bande.celebration.rating(outcome.ratings, you));
    dom.mark("rating", "up", you !== null && outcome.ratings && outcome.ratings[you] > 0);
    dom.show("replay", view.status.ply > 0 && Boolean(outcome.record));
    dom.byId("replay").setAttribute("href", root + "/rooms/games/" + outcome.record);
  }

  /**
   * @param {Pick<Link, "act">} link @param {RoomPage} page
   * @returns {(view: RoomView, stepping: boolean) => void}
   */
  function attach(link, page) {
    var showInvitation = Bande.invitation.attach(t("Play {game} with me!", { game: page.room.title }));
    var status = page.room, action = "", subject = "", dismissed = "", busy = false;
    /** When the viewer last saw the game under way; 0 once its end has been announced. */
    var watchedAt = 0;

    function toLobby() {
      location.assign(root + "/");
    }

    dom.byId("next-form").onsubmit = function (event) {
      event.preventDefault();
      if (action === "lobby") return toLobby();
      if (action === "login") return location.assign(page.loginUrl);
      if (busy || !action) return;
      busy = true;
      var body = action === "join" ? { name: Bande.guestName.given(), stake: status.stake || undefined } : {};
      link.act(action === "rematch" ? "rematch" : "join", body, function () {
        busy = false;
      });
    };
    dom.byId("cancel-room").onclick = function () {
      link.act("leave", {}, function (refusal) {
        if (!refusal) toLobby();
      });
    };
    dom.byId("dismiss").onclick = function () {
      dismissed = subject;
    };
    dom.byId("show-result").onclick = function () {
      dismissed = "";
      dom.byId("last").click();
    };

    return function (view, stepping) {
      status = view.status;
      var step = Bande.roomStep.next(view, Boolean(page.account)), before = action;
      action = (step && step.action) || "";
      var outcome = view.gone || action === "reclaim" ? null : status.outcome;
      if (status.state === "playing") watchedAt = Date.now();
      if (outcome && Date.now() < watchedAt + LAST_LOOK_MS) step = null;
      else if (outcome && watchedAt) {
        watchedAt = 0;
        Bande.celebration.announce(outcome, status.you === null ? -1 : status.you);
      }

      // A card that was put away comes back when it has news, such as an offer of a rematch.
      subject = step ? status.round + step.title + step.note : "";
      var optional = Boolean(outcome) || action === "reclaim";
      var visible = Boolean(step) && !(optional && (stepping || dismissed === subject));
      dom.show("card", visible);
      dom.show("show-result", Boolean(step && outcome) && !visible);
      if (!step) return void (action = "");

      var inviting = status.state === "waiting" && status.you !== null && !view.gone;
      showResult(view, outcome);
      showInvitation(inviting ? status.invite : null);
      if (action !== before) Bande.guestName.ask(action === "join");
      dom.text("card-title", outcome ? Bande.roomSides.verdict(status.seats, outcome.winner, status.you) : step.title);
      dom.text("card-note", step.note);
      dom.text("next-step", step.label || "");
      dom.text("blind", Bande.page.number(status.stake));
      dom.show("next-form", Boolean(action));
      dom.show("stake", status.stake > 0 && (action === "join" || action === "rematch"));
      dom.show("dismiss", optional);
      dom.show("cancel-room", inviting);
    };
  }

  return { attach: attach };
})();
