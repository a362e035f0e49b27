/**
 * Asks before a player goes from a running game. To catch Back, the page stands on a second entry in the history,
 * and steps down from it when the game is over or the page is left.
 */
Bande.going = (function () {
  "use strict";

  var question = Bande.dom.dialog("going"), lobby = /** @type {HTMLAnchorElement} */ (Bande.dom.byId("lobby"));
  var wanted = false, linkToo = false, byLink = false, leaving = false, raised = isRaised();
  /** A reload that overtakes the step up can leave its state on the lower entry, where a step down would lead away. */
  var steppedUp = false;
  /** What follows the page's own step down, while that is under way. @type {(() => void) | null} */
  var afterStep = null;

  function isRaised() {
    return Boolean(history.state && history.state.guarded);
  }

  /** @param {() => void} then */
  function stepDown(then) {
    if (!afterStep && !raised) return then();
    if (!afterStep) history.back();
    afterStep = then;
  }

  function update() {
    if (question.open && !wanted) question.close();
    // While the question is open a second Back goes through, so that nobody is trapped.
    if (leaving || afterStep || question.open || wanted === raised) return;
    if (wanted) {
      history.pushState({ guarded: true }, "");
      raised = steppedUp = true;
    } else if (steppedUp) {
      stepDown(update);
    }
  }

  /** @param {boolean} forGood The game may be gone, so Back must not lead to it. */
  function toLobby(forGood) {
    leaving = true;
    stepDown(function () {
      location[forGood ? "replace" : "assign"](lobby.href);
    });
  }

  /** @param {boolean} fromLink */
  function ask(fromLink) {
    byLink = fromLink;
    if (!question.open) question.showModal();
  }

  /** @param {boolean} playing Whether Back asks first. @param {boolean} link Whether the link to the lobby does too. */
  function guard(playing, link) {
    wanted = playing;
    linkToo = link;
    update();
  }

  addEventListener("popstate", function () {
    var wasRaised = raised, then = afterStep;
    raised = isRaised();
    afterStep = null;
    if (then) return then();
    if (!wasRaised || raised) return;
    if (wanted) ask(false);
    else history.back();
  });
  addEventListener("pageshow", function (event) {
    if (!event.persisted) return;
    leaving = false;
    afterStep = null;
    raised = isRaised();
    question.close();
  });
  // On the way up, so that a page's own use of the link comes first.
  document.addEventListener("click", function (event) {
    var elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!wanted || elsewhere || event.defaultPrevented || !lobby.contains(/** @type {Node} */ (event.target))) return;
    event.preventDefault();
    if (linkToo) ask(true);
    else toLobby(false);
  });
  Bande.dom.byId("going-yes").onclick = function () {
    // A tab that was opened for the game has only the game's two entries.
    if (byLink || history.length <= 2) return toLobby(false);
    leaving = true;
    history.back();
  };
  question.addEventListener("close", update);

  return { guard: guard, toLobby: toLobby };
})();
