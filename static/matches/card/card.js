/** The card over any game, before it and after it: the invitation, the result and the next step. */
Bande.card = (function () {
  "use strict";

  var dom = Bande.dom, settings = Bande.page.settings;

  /** Of the game on the page, whatever its kind. @type {(Player | null)[]} */
  var players = [];

  /** @param {Player | null} player */
  function isAccount(player) {
    return player !== null && player.kind === "account";
  }

  Bande.link.observe({
    onStatus: function (_, status) {
      players = status.players || status.seats || [];
    }
  });

  /** @param {CardResult | null | undefined} result */
  function showResult(result) {
    var won = result && result.outcome.winner === result.seat ? result.outcome : null;
    dom.mark("card", "won", won);
    dom.show("aftermath", Boolean(result));
    dom.text("card-reason", result ? result.reason : "");
    Bande.celebration.showPrize(won ? won.prize : 0);
    if (!result) return;
    var ratings = result.outcome.ratings;
    dom.text("rating", result.seat < 0 || result.hideRating ? "" : Bande.celebration.rating(ratings, result.seat));
    dom.mark("rating", "up", ratings && ratings[result.seat] > 0);
    dom.show("replay", result.replay !== null);
    var other = result.seat >= 0 && players.length === 2 && players.every(isAccount) && !Bande.occasion.isDecided() && players[1 - result.seat];
    dom.show("challenge-again", Boolean(other));
    if (other) dom.attribute("challenge-again", "href", settings.root + "/challenge?to=" + encodeURIComponent(other.login));
    if (result.replay) dom.attribute("replay", "href", settings.root + result.replay);
  }

  /** @param {CardStep} step */
  function showStep(step) {
    dom.text("card-title", step.title);
    dom.text("card-note", step.note);
    dom.mark("card-note", "calling", step.call);
    dom.text("withdraw", step.withdrawal || "");
    dom.text("next-step", step.label || "");
    dom.show("next-form", Boolean(step.action));
    dom.text("blind", Bande.page.number(step.stake || 0));
    dom.show("stake", Boolean((step.action || step.withdrawal) && step.stake));
  }

  /** @param {Link["act"]} act @param {string} greeting Goes with a shared link. @returns {(state: CardState) => void} */
  function attach(act, greeting) {
    var button = dom.byId("next-step"), withdraw = dom.byId("withdraw");
    var showInvitation = Bande.invitation.attach(greeting);
    /** @type {CardStep | null} */
    var step = null;
    var watching = false, busy = false, meaning = "";

    /** @param {string} action @param {object} body */
    function send(action, body) {
      if (busy) return;
      busy = true;
      act(action, body, function () {
        busy = false;
      });
    }

    withdraw.onclick = send.bind(null, "withdraw", {});
    dom.byId("next-form").onsubmit = function (event) {
      event.preventDefault();
      if (!step || !step.action) return;
      // The game has gone, so Back must not lead to it.
      if (step.action === "lobby") return location.replace(settings.root + "/");
      if (step.action === "login") return location.assign(settings.page.loginUrl);
      if (step.action === "ready") return Bande.occasion.ready();
      if (step.action === "back") return step.leaves ? step.leaves() : Bande.occasion.back();
      send(step.action, step.body || {});
    };
    // The key that played the last shot may still be down when the button gets the focus.
    button.onkeydown = withdraw.onkeydown = function (event) {
      // eslint-disable-next-line es-x/no-string-prototype-repeat
      if (event.repeat && event.key !== "Tab") event.preventDefault();
    };

    return function (state) {
      var before = step && step.action, focused = document.activeElement;
      step = state.step;
      if (state.result && watching) Bande.celebration.announce(state.result.outcome, state.result.seat);
      watching = state.playing || (watching && !state.result);
      dom.show("card", Boolean(step));
      var next = step ? [step.action, step.label, step.withdrawal, step.stake].join() : "";
      if (step && next !== meaning) Bande.taps.rest(dom.byId("card"));
      meaning = next;
      if (!step) return;
      showResult(state.result);
      showStep(step);
      showInvitation(state.invite || null);
      var occupied = document.querySelector("dialog[open], #chat:focus-within");
      if (state.focus && step.action && step.action !== before && !occupied) button.focus({ preventScroll: true });
      // Agreeing and withdrawing take each other's place, for the keyboard too.
      if (focused === button && !step.action && step.withdrawal) withdraw.focus({ preventScroll: true });
      if (focused === withdraw && !step.withdrawal && step.action) button.focus({ preventScroll: true });
    };
  }

  return { attach: attach };
})();
