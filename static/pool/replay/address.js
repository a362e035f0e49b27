/** Keeps the shot in the page's address: `?shot=3` is just before the third, `?shot=end` after the last. */
Bande.replayAddress = (function () {
  "use strict";

  /** Safari refuses a page that changes its address very often, as dragging the slider would. */
  var SETTLE_MS = 150;

  /** The index of the shot asked for, which may lie outside the game. A messenger may have added punctuation. */
  function asked() {
    var found = /[?&]shot=(\d+|end)(?!\w|\.\d)/.exec(location.search);
    return !found ? 0 : found[1] === "end" ? Infinity : Number(found[1]) - 1;
  }

  /** @param {Reel} reel */
  function attach(reel) {
    var shown = -1, timer = 0;

    function write() {
      history.replaceState(null, "", location.pathname + "?shot=" + (reel.footage ? reel.index + 1 : "end"));
    }

    Bande.copyLink(function () {
      write();
      return location.pathname + location.search;
    }, Bande.page.t("The link to this shot is copied."));
    // Back must return to this very shot.
    Bande.dom.byId("try").addEventListener("click", write);

    return function () {
      if (shown === reel.index) return;
      shown = reel.index;
      clearTimeout(timer);
      timer = setTimeout(write, SETTLE_MS);
    };
  }

  return { asked: asked, attach: attach };
})();
