/** The admin's announcement stays away once it has been put away, until there is another. */
(function () {
  "use strict";

  var banner = document.getElementById("announcement");
  if (!banner) return;
  var posted = banner.dataset.posted || "";

  banner.hidden = Bande.memory.recall("announcement") === posted;
  banner.classList.remove("unsure");
  Bande.dom.byId("announcement-close").onclick = function () {
    Bande.memory.keep("announcement", posted);
    Bande.dom.byId("announcement").hidden = true;
  };
})();
