/** The lobby's buttons that find or make a table, and then go there. */
Bande.waysIn = (function () {
  "use strict";

  var t = Bande.page.t, choice = Bande.poolChoice;
  var select = /** @type {HTMLSelectElement | null} */ (document.getElementById("invite-table"));
  /** @type {[string, number][]} */
  var resumable = JSON.parse(choice.form.getAttribute("data-resumable") || "");
  /** Null until the lobby has listed them. @type {PoolTable[] | null} */
  var tables = null;
  var offered = "";

  /** The tables that can be copied; for want of any, their stakes. Each value is the request to send. */
  function invitations() {
    var copies = (tables || []).filter(choice.fits), stakes = copies.length ? [] : (tables || []).map(function (table) {
      return table.blind;
    });
    return copies.map(function (table) {
      return new Option(table.name + " · " + Bande.page.number(table.blind), JSON.stringify({ table: table.id }));
    }).concat(stakes.concat(0).filter(function (stake, index, all) {
      return all.indexOf(stake) === index;
    }).map(function (stake) {
      var label = stake ? t("Stake {coins}", { coins: Bande.page.number(stake) }) : t("No stake");
      return new Option(label, JSON.stringify({ equipment: choice.equipment(), stake: stake }));
    }));
  }

  /** An open list is left alone unless it has changed. */
  function showInvitations() {
    var options = invitations(), labels = JSON.stringify(options.map(function (option) {
      return [option.value, option.text];
    }));
    if (!select || !tables || labels === offered) return;
    var chosen = select.value;
    offered = labels;
    Bande.dom.fill(select, options);
    select.value = chosen;
    if (select.selectedIndex < 0) select.selectedIndex = 0;
  }

  function show() {
    var levels = resumable.filter(function (game) { return game[0] === choice.equipment(); }).map(function (game) {
      return game[1];
    });
    var isQuick = Boolean(select) && (!tables || tables.some(choice.fits));
    [1, 2, 3].forEach(function (level) {
      Bande.dom.mark("computer-" + level, "primary", levels.indexOf(level) >= 0);
    });
    Bande.dom.text("computer-note", levels.length ? t("An unfinished game waits a day for you.") :
      t("No stake, and no account needed."));
    Bande.dom.text("play-now", isQuick ? t("Quick play") : levels.indexOf(1) >= 0 ? t("Resume game") : t("Play now"));
    Bande.dom.byId("play-now").setAttribute("data-pool", isQuick ? "quick_play" : "computer");
    Bande.dom.byId("practise").setAttribute("href", Bande.page.settings.root + "/pool/practice?equipment=" + choice.equipment());
    showInvitations();
  }

  /** @param {PoolTable[]} listed */
  function offer(listed) {
    tables = listed;
    show();
  }

  document.addEventListener("click", function (event) {
    var button = /** @type {Element} */ (event.target).closest("[data-pool]");
    if (!button) return;
    var action = button.getAttribute("data-pool");
    if (action === "invite" && !(select && select.value)) return;
    var body = action === "invite" && select ? JSON.parse(select.value) :
      { level: Number(button.getAttribute("data-level")), equipment: choice.equipment() };
    Bande.link.enter("/api/pool/" + action, body, function (table) {
      location.assign(Bande.page.settings.root + "/pool/" + table.id);
    });
  });
  choice.form.addEventListener("change", show);
  show();

  return { offer: offer };
})();
