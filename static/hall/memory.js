/** What this browser keeps between visits. Where storage is blocked, it keeps nothing. */
Bande.memory = (function () {
  "use strict";

  /** Two halls under one host name share their storage. */
  var PREFIX = "bande" + Bande.page.settings.root + ".";

  /** @param {string} name @returns {string} Empty for nothing. */
  function recall(name) {
    try {
      return localStorage.getItem(PREFIX + name) || "";
    } catch (blocked) {
      return "";
    }
  }

  /** @param {string} name @param {string} value */
  function keep(name, value) {
    try {
      localStorage.setItem(PREFIX + name, value);
    } catch (blocked) {
      // The choice lasts as long as the page.
    }
  }

  return { recall: recall, keep: keep };
})();
