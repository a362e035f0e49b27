/** The lobby's list of pool tables. */
(function () {
  "use strict";

  var t = Bande.page.t;
  var make = Bande.dom.make;

  /**
   * @param {PoolTable} table
   * @returns {{state: string, action: string, inviting: boolean}}
   */
  function describe(table) {
    var taken = table.seats.filter(Boolean).length;
    var own = table.seats.some(function (player) {
      return player !== null && player.login === Bande.page.settings.page.login;
    });
    var states = [t("Free"), t("Waiting for an opponent"), t("About to start")];
    return {
      state: table.state === "playing" ? t("Game in progress") : states[taken],
      action: own ? t("Back to your seat") : taken < 2 ? t("Play") : t("Watch"),
      inviting: own || taken < 2
    };
  }

  /**
   * @param {string} label
   * @param {string} className
   * @param {string} value
   * @returns {HTMLElement}
   */
  function fact(label, className, value) {
    return make("span", "table-fact", [make("span", "label", [label]), make("span", className, [value])]);
  }

  /** @param {PoolTable} table */
  function game(table) {
    var name = { pool: t("8-ball"), nineball: t("9-ball"), carom: t("Carom") }[table.discipline];
    var feet = parseInt(table.equipment, 10), rules = table.rules === "standard" ? t("Standard") : t("Classic");
    var cushions = table.cushions === 1 ? t("1 cushion") : t("{count} cushions", { count: table.cushions });
    var detail = feet ? t("{feet} ft", { feet: feet }) : table.equipment === "carom" ? cushions : rules;
    return fact(table.race_to > 1 ? t("{game} to {games}", { game: name, games: table.race_to }) : name, "", detail);
  }

  /**
   * @param {PoolTable} table
   * @returns {HTMLElement}
   */
  function card(table) {
    var words = describe(table);
    var felt = make("span", "table-felt", table.seats.map(function (player) {
      return make("span", "table-seat", Bande.namePlate(player));
    }));
    felt.classList.toggle("carom", table.equipment === "carom");
    felt.style.setProperty("--cloth", table.cloth);
    var link = make("a", "card table-tile", [
      felt,
      make("span", "table-title", [
        make("strong", "", [table.name]),
        make("span", "table-state " + table.state, [words.state])
      ]),
      make("span", "table-facts", [
        fact(t("Stake"), "coins", Bande.page.number(table.blind)),
        fact(t("Minimum"), "coins", Bande.page.number(table.min_balance)),
        fact(t("Per turn"), "", t("{seconds} s", { seconds: table.turn_time })),
        game(table)
      ]),
      make("span", words.inviting ? "button primary" : "button", [words.action])
    ]);
    link.id = "pool-table-" + table.id;
    link.setAttribute("href", Bande.page.settings.root + "/pool/" + table.id);
    return make("li", "", [link]);
  }

  /** @param {PoolTable[]} tables */
  function show(tables) {
    Bande.dom.rebuild("pool-tables", tables, function () {
      return tables.length ? tables.map(card) : [make("li", "muted", [t("There are no tables just now.")])];
    });
    Bande.waysIn.offer(tables);
  }

  Bande.lobby.follow("pool", show);
})();
