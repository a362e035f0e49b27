/** Moments in the viewer's own time zone. Each <time> shows one, and keeps the server's UTC text as its tooltip. */
Bande.localTime = (function () {
  "use strict";

  var language = Bande.page.settings.language;
  // The browser knows the region, and with it the order of day and month and the kind of clock.
  var locale = navigator.language.split("-")[0] === language ? navigator.language : language;

  /** @param {number} at In Unix seconds. */
  function format(at) {
    return new Date(at * 1000).toLocaleString(locale, {
      year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "2-digit"
    });
  }

  var times = document.querySelectorAll("time");
  for (var i = 0; i < times.length; i++) {
    times[i].title = times[i].textContent || "";
    times[i].textContent = format(Date.parse(times[i].dateTime) / 1000);
  }

  return { format: format };
})();
