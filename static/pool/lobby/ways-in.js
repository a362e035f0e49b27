/** The lobby's buttons that find or make a table, and then go there. */
Bande.waysIn = (function () {
  "use strict";

  var t = Bande.page.t, choice = Bande.poolChoice;
  /** Each has its discipline, equipment and level. @type {[string, string, number][]} */
  var resumable = JSON.parse(choice.form.getAttribute("data-resumable") || "");
  /** Null until the lobby has listed them. @type {PoolTable[] | null} */
  var tables = null;

  function show() {
    var wish = choice.wish(), levels = resumable.filter(function (game) {
      return game[0] === wish.discipline && game[1] === wish.equipment;
    }).map(function (game) { return game[2]; });
    var isQuick = Boolean(Bande.page.settings.page.login) && (!tables || tables.some(choice.fits));
    [1, 2, 3].forEach(function (level) {
      Bande.dom.mark("computer-" + level, "primary", levels.indexOf(level) >= 0);
    });
    Bande.dom.text("computer-note", levels.length ? t("An unfinished game waits a day for you.") :
      t("No stake, and no account needed."));
    Bande.dom.text("play-now", isQuick ? t("Quick play") : levels.indexOf(1) >= 0 ? t("Resume game") : t("Play now"));
    Bande.dom.byId("play-now").setAttribute("data-pool", isQuick ? "quick_play" : "computer");
    var query = "?discipline=" + wish.discipline + "&equipment=" + wish.equipment;
    Bande.dom.byId("practise").setAttribute("href", Bande.page.settings.root + "/pool/practice" + query);
  }

  /** @param {PoolTable[]} listed */
  function offer(listed) {
    tables = listed;
    show();
  }

  document.addEventListener("click", function (event) {
    var button = /** @type {Element} */ (event.target).closest("[data-pool]");
    if (!button) return;
    var wish = choice.wish(), level = Number(button.getAttribute("data-level"));
    var body = { level: level, discipline: wish.discipline, equipment: wish.equipment };
    Bande.link.enter("/api/pool/" + button.getAttribute("data-pool"), body, function (table) {
      location.assign(Bande.page.settings.root + "/pool/" + table.id);
    });
  });
  choice.form.addEventListener("change", show);
  show();

  return { offer: offer };
})();
