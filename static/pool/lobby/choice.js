/** Classic or Club: what the lobby's ways into a game are played on. The browser remembers it. */
Bande.poolChoice = (function () {
  "use strict";

  var form = /** @type {HTMLFormElement} */ (Bande.dom.byId("pool-choice"));
  var family = /** @type {RadioNodeList} */ (form.elements.namedItem("family"));
  var size = /** @type {RadioNodeList} */ (form.elements.namedItem("size"));

  function equipment() {
    return family.value === "club" ? size.value : "classic";
  }

  /** Whether a table is of the chosen kind, in either size. @param {PoolTable} table */
  function fits(table) {
    return (table.equipment === "classic") === (family.value === "classic");
  }

  family.value = Bande.memory.recall("table") || family.value;
  size.value = Bande.memory.recall("table-size") || size.value;
  form.addEventListener("change", function () {
    Bande.memory.keep("table", family.value);
    Bande.memory.keep("table-size", size.value);
  });

  return { equipment: equipment, fits: fits, form: form };
})();
