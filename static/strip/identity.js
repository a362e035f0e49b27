/** Loads the page afresh when the browser has become someone else's, by a login or logout in another tab. */
Bande.identity = (function () {
  "use strict";

  /** For a form's answer to arrive. */
  var SENDING_MS = 15000;

  var settings = Bande.page.settings, sendingUntil = 0, reloading = false;
  var arrival = /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0]);
  /** A browser without cookies is nobody after every reload, and must not reload for ever. */
  var justReloaded = Boolean(arrival) && arrival.type === "reload";

  /** Of a page that answers a form, which Back or a reload would otherwise send again. */
  var address = Bande.dom.byId("strip").dataset.address;
  if (address) history.replaceState(history.state, "", address.replace(/\?$/, ""));

  function reload() {
    reloading = true;
    if (address) location.replace(address);
    else location.reload();
  }

  /** @param {News} news @returns {boolean} Whether it is for the player whom the page shows. */
  function confirm(news) {
    var becameGuest = settings.player === null && news.balance === null;
    if (becameGuest || (justReloaded && news.player === null)) settings.player = news.player;
    justReloaded = false;
    if (news.player === settings.player) return true;
    // The page's own form may be the login, and a reload would cut its answer off.
    if (!reloading && Bande.page.elapsed() >= sendingUntil) reload();
    return false;
  }

  addEventListener("submit", function (event) {
    var form = /** @type {HTMLFormElement} */ (event.target);
    if (!event.defaultPrevented && form.getAttribute("method") === "post") {
      sendingUntil = Bande.page.elapsed() + SENDING_MS;
    }
  });
  addEventListener("pagehide", function () {
    sendingUntil = 0;
  });

  return { confirm: confirm };
})();
