/** What stands beside any board, live or replayed: the two players and the download. */
Bande.roomSides = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom;

  /** @param {(Player | null)[]} players */
  function showPlayers(players) {
    players.forEach(function (player, seat) {
      dom.rebuild("who-" + seat, player, function () {
        return Bande.namePlate(player).concat(dom.make("small", "side-" + seat, [seat ? t("Black") : t("White")]));
      });
    });
  }

  /** @param {string | null} path */
  function offerExport(path) {
    dom.show("export", Boolean(path));
    if (path) dom.byId("export").setAttribute("href", Bande.page.settings.root + path);
  }

  return { showPlayers: showPlayers, offerExport: offerExport };
})();
