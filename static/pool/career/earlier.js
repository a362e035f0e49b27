/** Has the hall count the games from before it kept statistics, a portion at a time, and then shows them. */
(function () {
  "use strict";

  var PAUSE_MS = 300;

  var line = document.getElementById("earlier");

  function count() {
    Bande.link.request("/api/pool/career/count", {}, function (reply, retryMs) {
      if (retryMs || reply.unread) setTimeout(count, retryMs || PAUSE_MS);
      else if (reply.error) Bande.dom.text("earlier", reply.message);
      else if (line && String(reply.games) === line.dataset.games) line.hidden = true;
      else location.reload();
    });
  }

  if (line) count();
})();
