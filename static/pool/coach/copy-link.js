/** Gives the button `copy-link` its job. It needs the dialog of templates/pool/coach.html. */
Bande.copyLink = (function () {
  "use strict";

  /** A hall without HTTPS has no clipboard, and a browser may refuse it. @param {string} link */
  function offer(link) {
    var field = /** @type {HTMLInputElement} */ (Bande.dom.byId("link"));
    field.value = link;
    Bande.dom.dialog("link").showModal();
    field.select();
  }

  /** @param {() => string} path From the host's root. @param {string} copied What to say afterwards. */
  return function (path, copied) {
    var button = Bande.dom.byId("copy-link");
    button.addEventListener("click", function (event) {
      var link = Bande.page.forOthers(path());
      // Otherwise the key meant for the table would press it again.
      if (event.detail) button.blur();
      if (!navigator.clipboard) return offer(link);
      navigator.clipboard.writeText(link).then(Bande.dom.toast.bind(null, copied), offer.bind(null, link));
    });
  };
})();
