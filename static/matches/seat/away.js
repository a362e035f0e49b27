/** Tells the hall when a seated player leaves the page, which also withdraws their consent to the next game. */
Bande.away = (function () {
  "use strict";

  var settings = Bande.page.settings;

  /** A click that takes this tab to another page. @param {MouseEvent} event */
  function leadsAway(event) {
    var link = /** @type {Element} */ (event.target).closest("a[href]:not([download], [target])");
    return Boolean(link) && !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey);
  }

  /**
   * @param {string} base The game's path in the API.
   * @returns {(hasSeat: boolean, willing: boolean) => void}
   */
  function attach(base) {
    var seated = false, consenting = false, prepared = false;

    function tell() {
      if (!seated || !settings.csrf) return;
      var headers = { "Content-Type": "application/json", "X-CSRFToken": settings.csrf };
      // If this is lost, the player's silence says the same a little later.
      fetch(settings.root + base + "away", { method: "POST", headers: headers, body: "{}", keepalive: true })
        .then(null, Boolean);
    }

    /** A guest's page comes without one, and there is no time to ask while the page goes. */
    function fetchToken() {
      Bande.link.request("/api/session", null, function (session, pauseMs) {
        if (pauseMs) setTimeout(fetchToken, pauseMs);
        else if (!session.error) settings.csrf = session.csrf;
      });
    }

    addEventListener("pagehide", tell);
    // The next page may be slow to come, and no game must begin meanwhile.
    addEventListener("click", function (event) {
      if (consenting && leadsAway(event)) tell();
    });

    return function (hasSeat, willing) {
      seated = hasSeat;
      consenting = willing;
      if (seated && !prepared && !settings.csrf) fetchToken();
      prepared = prepared || seated;
    };
  }

  return { attach: attach };
})();
