/** The game, and Classic or Club: what the lobby's ways into a game lead to. The browser remembers it. */
Bande.poolChoice = (function () {
  "use strict";

  var form = /** @type {HTMLFormElement} */ (Bande.dom.byId("pool-choice"));
  var family = Bande.memory.recall("pool-family") || "classic";

  function wish() {
    var game = form.game.value, pooled = form.family.value === "club" ? form.size.value : "classic";
    return { discipline: game, equipment: game === "carom" ? "carom" : pooled };
  }

  /** Whether a table is of the chosen kind, in either size. @param {PoolTable} table */
  function fits(table) {
    return table.discipline === wish().discipline && (table.equipment === "classic") === (wish().equipment === "classic");
  }

  /** Only 8-ball is played on the classic table. */
  function adjust() {
    var game = form.game.value;
    form.family[0].disabled = game !== "pool";
    form.family.value = game === "pool" ? family : "club";
    form.setAttribute("data-game", game);
  }

  ["game", "size"].forEach(function (name) {
    form[name].value = Bande.memory.recall("pool-" + name) || form[name].value;
  });
  form.addEventListener("change", function (event) {
    var input = /** @type {HTMLInputElement} */ (event.target);
    Bande.memory.keep("pool-" + input.name, input.value);
    if (input.name === "family") family = input.value;
    adjust();
  });
  adjust();

  return { wish: wish, fits: fits, form: form };
})();
