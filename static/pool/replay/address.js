/** Keeps the shot in the page's address: `?shot=3` is just before the third, `?shot=end` after the last. */
Bande.replayAddress = (function () {
  "use strict";

  /** Safari refuses a page that changes its address very often, as dragging the slider would. */
  var SETTLE_MS = 150;

  /** The index of the shot asked for, which may lie outside the game. */
  function asked() {
    var found = /[?&]shot=(\d+|end)(&|$)/.exec(location.search);
    return !found ? 0 : found[1] === "end" ? Infinity : Number(found[1]) - 1;
  }

  /** @param {Reel} reel */
  function attach(reel) {
    var shown = -1, timer = 0;

    function write() {
      history.replaceState(null, "", location.pathname + "?shot=" + (reel.footage ? reel.index + 1 : "end"));
    }

    function link() {
      return Bande.page.forOthers(location.pathname + location.search);
    }

    /** A hall without HTTPS has no clipboard, and a browser may refuse it. */
    function offer() {
      var field = /** @type {HTMLInputElement} */ (Bande.dom.byId("link"));
      field.value = link();
      Bande.dom.dialog("link").showModal();
      field.select();
    }

    Bande.dom.byId("copy-link").addEventListener("click", function () {
      write();
      if (!navigator.clipboard) return offer();
      navigator.clipboard.writeText(link()).then(function () {
        Bande.dom.toast(Bande.page.t("The link to this shot is copied."));
      }, offer);
    });

    return function () {
      if (shown === reel.index) return;
      shown = reel.index;
      clearTimeout(timer);
      timer = setTimeout(write, SETTLE_MS);
    };
  }

  return { asked: asked, attach: attach };
})();
