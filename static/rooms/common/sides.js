/** What stands beside any board, live or replayed: the two players, the verdict and the download. */
Bande.roomSides = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom;
  var shown = "";

  /** @param {(RoomPlayer | null)[]} players */
  function showPlayers(players) {
    if (JSON.stringify(players) === shown) return;
    shown = JSON.stringify(players);
    players.forEach(function (player, seat) {
      var name = player ? player.login || t("Deleted account") : t("Free seat");
      dom.fill(dom.byId("who-" + seat), [
        dom.avatar(player),
        dom.make("b", player ? "" : "muted", [name, " ", dom.badge(player)]),
        dom.make("small", "side-" + seat, [seat ? t("Black") : t("White")])
      ]);
    });
  }

  /** @param {(RoomPlayer | null)[]} players @param {number | null} winner @param {number | null} you */
  function verdict(players, winner, you) {
    if (winner === null) return t("A draw");
    if (you !== null) return winner === you ? t("You win!") : t("You lose");
    var player = players[winner];
    return t("{name} wins", { name: (player && player.login) || t("Deleted account") });
  }

  /** @param {string | null} path */
  function offerExport(path) {
    dom.show("export", Boolean(path));
    if (path) dom.byId("export").setAttribute("href", Bande.page.settings.root + path);
  }

  return { showPlayers: showPlayers, verdict: verdict, offerExport: offerExport };
})();
