/** Pool's picture. Its button seats a member at a public table of the chosen kind, and anyone else against the computer. */
Bande.waysIn = (function () {
  "use strict";

  var EASY = 1;

  var t = Bande.page.t, dom = Bande.dom, host = Bande.poolHost;
  /** Null until the lobby has listed them. @type {PoolTable[] | null} */
  var tables = null;

  /** One size of club table stands in for the other. @param {PoolTable} table */
  function fits(table) {
    var wish = host.wish();
    return table.discipline === wish.discipline && (table.equipment === "classic") === (wish.equipment === "classic");
  }

  function isQuick() {
    return Boolean(Bande.page.settings.page.login) && (!tables || tables.some(fits));
  }

  function show() {
    var game = host.form.querySelector("[name=discipline]:checked"), feet = parseInt(host.wish().equipment, 10);
    if (!game) return;
    dom.attribute("hero-picture", "src", String(game.getAttribute("data-picture")));
    dom.text("hero-title", String(game.getAttribute("data-title")));
    dom.text("hero-note", (isQuick() ? t("At a public table") : t("Against the computer")) + (feet ? " · " + feet + "′" : ""));
    dom.text("play-now", isQuick() ? t("Quick play") : host.canResume(EASY) ? t("Resume game") : t("Play now"));
  }

  /** @param {PoolTable[]} listed */
  function offer(listed) {
    tables = listed;
    show();
  }

  dom.byId("play-now").onclick = function () {
    var wish = host.wish(), body = { level: EASY, discipline: wish.discipline, equipment: wish.equipment };
    Bande.link.enter("/api/pool/" + (isQuick() ? "quick_play" : "computer"), body, function (table) {
      location.assign(Bande.page.settings.root + "/pool/" + table.id);
    });
  };
  host.form.addEventListener("change", show);
  show();

  return { offer: offer };
})();
