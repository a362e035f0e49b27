/** Shows each <time> in the viewer's own zone. The server's UTC text becomes its tooltip. */
(function () {
  "use strict";

  var language = Bande.page.settings.language;
  // The browser knows the region, and with it the order of day and month and the kind of clock.
  var locale = navigator.language.split("-")[0] === language ? navigator.language : language;

  [].forEach.call(document.querySelectorAll("time[datetime]"), function (/** @type {HTMLTimeElement} */ time) {
    time.title = time.textContent || "";
    time.textContent = new Date(time.dateTime).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  });
})();
