/** The buttons that befriend or block a player. A page without a list of players is then loaded again. */
(function () {
  "use strict";

  var busy = false;

  function showChange() {
    busy = false;
    if (!document.getElementById("people")) return location.reload();
    Bande.people.load();
    Bande.news.refresh();
  }

  document.addEventListener("click", function (event) {
    var button = /** @type {Element} */ (event.target).closest("[data-deed]");
    if (!button || busy) return;
    var path = "/api/players/" + button.getAttribute("data-login") + "/" + button.getAttribute("data-deed");
    // Another button will take this one's place, but not before a double tap is over.
    var calmAt = Bande.page.elapsed() + Bande.taps.REST_MS;
    busy = true;
    Bande.link.request(path, {}, function (reply) {
      busy = !reply.error;
      if (reply.error) Bande.dom.toast(reply.message);
      else setTimeout(showChange, calmAt - Bande.page.elapsed());
    });
  });
})();
