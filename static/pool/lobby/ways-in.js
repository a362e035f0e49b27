/** The lobby's buttons that find or make a table, and then go there. */
Bande.waysIn = (function () {
  "use strict";

  var choice = /** @type {HTMLSelectElement | null} */ (document.getElementById("invite-table"));
  var offered = "";

  /**
   * Lists the tables that can be copied. An open list is left alone unless they have changed.
   * @param {PoolTable[]} tables
   */
  function offer(tables) {
    var options = tables.map(function (table) {
      return new Option(table.name + " · " + Bande.page.number(table.blind), String(table.id));
    });
    var labels = JSON.stringify(options.map(function (option) {
      return [option.value, option.text];
    }));
    if (!choice || labels === offered) return;
    var chosen = choice.value;
    offered = labels;
    Bande.dom.fill(choice, options);
    choice.value = chosen;
    if (choice.selectedIndex < 0) choice.selectedIndex = 0;
    /** @type {HTMLElement} */ (choice.parentNode).hidden = !tables.length;
  }

  document.addEventListener("click", function (event) {
    var button = /** @type {Element} */ (event.target).closest("[data-pool]");
    if (!button) return;
    var body = { level: Number(button.getAttribute("data-level")), table: Number(choice && choice.value) };
    Bande.link.enter("/api/pool/" + button.getAttribute("data-pool"), body, function (table) {
      location.assign(Bande.page.settings.root + "/pool/" + table.id);
    });
  });

  return { offer: offer };
})();
