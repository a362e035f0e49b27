/** What stands beside any board, live or replayed: the two players, what they have captured, and the download. */
Bande.roomSides = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom;
  /** They outlast a name plate that is built anew. */
  var trays = [0, 1].map(function (seat) {
    var tray = dom.make("span", "captured");
    tray.id = "captured-" + seat;
    tray.hidden = true;
    tray.setAttribute("role", "img");
    return tray;
  });

  /** @param {(Player | null)[]} players */
  function showPlayers(players) {
    players.forEach(function (player, seat) {
      dom.rebuild("who-" + seat, player, function () {
        var side = dom.make("small", "side-" + seat, [dom.make("span", "", [seat ? t("Black") : t("White")])]);
        return Bande.namePlate(player).concat(dom.make("span", "standing", [side, trays[seat]]));
      });
    });
  }

  /** @param {string} piece @param {number} place @param {string[]} all */
  function capturedPiece(piece, place, all) {
    var picture = dom.make("span", "board-piece");
    picture.setAttribute("data-piece", piece);
    return dom.make("span", all[place + 1] === piece ? "overlapped" : "", [picture]);
  }

  /** @param {BoardMaterial} material */
  function showMaterial(material) {
    trays.forEach(function (tray, seat) {
      var pieces = material.captured[seat], lead = Math.max(0, (material.lead || 0) * (seat ? -1 : 1));
      var words = [
        pieces.length && t("Captured: {pieces}.", { pieces: material.words[seat] }),
        lead && t("Ahead by {points}.", { points: lead })
      ].filter(Boolean).join(" ");
      if (tray.title === words) return;
      dom.fill(tray, pieces.map(capturedPiece).concat(lead ? dom.make("b", "", ["+" + lead]) : []));
      tray.title = words;
      tray.setAttribute("aria-label", words);
      tray.hidden = !words;
    });
  }

  /** @param {string | null} path */
  function offerExport(path) {
    dom.show("export", Boolean(path));
    if (path) dom.byId("export").setAttribute("href", Bande.page.settings.root + path);
  }

  return { showPlayers: showPlayers, showMaterial: showMaterial, offerExport: offerExport };
})();
