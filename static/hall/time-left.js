/** What is left of a slow game's days, in words. */
Bande.timeLeft = (function () {
  "use strict";

  var t = Bande.page.t;

  /** It rounds down, so that nobody counts on time that they do not have. @param {number} seconds */
  function words(seconds) {
    var minutes = Math.max(0, Math.floor(seconds / 60)), hours = Math.floor(minutes / 60);
    if (hours >= 24) return t("{days} d {hours} h", { days: Math.floor(hours / 24), hours: hours % 24 });
    return hours ? t("{hours} h", { hours: hours }) : t("{minutes} min", { minutes: minutes });
  }

  return { words: words };
})();
