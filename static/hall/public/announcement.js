/** The admin's announcement stays away once it has been put away, until there is another. */
(function () {
  "use strict";

  var banner = document.getElementById("announcement");
  if (!banner) return;
  // Halls below one host share the browser's storage.
  var root = Bande.page.settings.root, posted = banner.dataset.posted || "";

  banner.hidden = Bande.memory.recall("announcement" + root) === posted;
  banner.classList.remove("unsure");
  Bande.dom.byId("announcement-close").onclick = function () {
    Bande.memory.keep("announcement" + root, posted);
    Bande.dom.byId("announcement").hidden = true;
  };
})();
