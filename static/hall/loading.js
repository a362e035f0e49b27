/**
 * Loads the page again once the scripts and styles that it lost can be had.
 * Where even this script is missing, the style sheet shows the notice by itself.
 */
(function () {
  "use strict";

  var RETRY_MS = 2000;

  var notice = Bande.dom.byId("unloaded"), link = /** @type {HTMLAnchorElement} */ (notice.lastElementChild);
  var arrival = /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0]);
  /** A file that the browser itself blocks must not have the page reload for ever. */
  var mayHelp = !arrival || arrival.type !== "reload";
  /** A reload would lose what has been typed, or the answer to a form. */
  var isPrecious = link.getAttribute("href") !== "";

  /** @param {string} address */
  function probe(address) {
    var request = new XMLHttpRequest();
    request.open("HEAD", address);
    request.timeout = 4 * RETRY_MS;
    request.onloadend = function () {
      if (isPrecious || request.status === 404) return;
      if (request.status === 200) return mayHelp && location.reload();
      mayHelp = true;
      setTimeout(probe, RETRY_MS, address);
    };
    request.send();
  }

  /** @param {string} address */
  function lose(address) {
    if (notice.hidden) probe(address);
    notice.hidden = false;
  }

  /** Its error came before this script ran. @param {HTMLLinkElement} style */
  function isLost(style) {
    try {
      return !style.sheet || !style.sheet.cssRules.length;
    } catch (unreadable) {
      return true;
    }
  }

  notice.hidden = true;
  notice.classList.remove("unsure");
  [].forEach.call(document.querySelectorAll("link[rel=stylesheet]"), function (/** @type {HTMLLinkElement} */ style) {
    if (isLost(style)) lose(style.href);
  });
  addEventListener("error", function (event) {
    if (event.target instanceof HTMLScriptElement) lose(event.target.src);
  }, true);
  addEventListener("input", function () {
    isPrecious = true;
  });
})();
