/** The buttons that befriend or block a player. A page without a list of players is then loaded again. */
document.addEventListener("click", function (event) {
  "use strict";

  var button = /** @type {Element} */ (event.target).closest("[data-deed]");
  if (!button) return;
  var path = "/api/players/" + button.getAttribute("data-login") + "/" + button.getAttribute("data-deed");
  Bande.link.request(path, {}, function (reply) {
    if (reply.error) return Bande.dom.toast(reply.message);
    if (!document.getElementById("people")) return location.reload();
    Bande.people.load();
    Bande.news.refresh();
  });
});
