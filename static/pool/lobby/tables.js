/** The front page's pool tables. Those where somebody waits come first, and the free ones last. */
(function () {
  "use strict";

  var t = Bande.page.t, number = Bande.page.number;

  /** @param {PoolTable} table */
  function sitters(table) {
    return /** @type {Player[]} */ (table.seats.filter(Boolean)).map(function (player) { return player.login; });
  }

  /** @param {PoolTable} table */
  function game(table) {
    var carom = table.cushions === 3 ? t("Three-cushion") : table.cushions ? t("One-cushion") : t("Free carom");
    var name = { pool: t("8-ball"), nineball: t("9-ball"), carom: carom }[table.discipline];
    var feet = parseInt(table.equipment, 10), rules = table.rules === "standard" ? t("Standard") : t("Classic");
    var detail = table.equipment === "carom" ? "" : " · " + (feet ? t("{feet} ft", { feet: feet }) : rules);
    return (table.race_to > 1 ? t("{game} to {games}", { game: name, games: table.race_to }) : name) + detail;
  }

  /** @param {PoolTable} table @returns {Row} */
  function row(table) {
    var felt = Bande.dom.make("span", table.equipment === "carom" ? "table-felt carom" : "table-felt"), names = sitters(table);
    var state = table.state === "playing" ? t("Game in progress") : [t("Seats free"), t("Waiting for an opponent"), t("About to start")][names.length];
    felt.style.setProperty("--cloth", table.cloth);
    return {
      id: "pool-table-" + table.id,
      page: "/pool/" + table.id,
      picture: felt,
      title: table.name,
      state: names.length ? state + " · " + names.join(", ") : state,
      lively: names.length > 0,
      terms: [
        game(table),
        t("{seconds} s", { seconds: table.turn_time }),
        table.blind ? t("Stake {coins}", { coins: number(table.blind) }) : t("No stake"),
        table.min_balance > table.blind && t("Minimum") + " " + number(table.min_balance)
      ].filter(Boolean).join(" · ")
    };
  }

  Bande.lobby.follow("pool", function (/** @type {PoolTable[]} */ tables) {
    /** @param {number} count */
    function having(count) {
      return tables.filter(function (table) { return sitters(table).length === count; });
    }

    Bande.events.show("pool-tables", having(1).concat(having(2), having(0)), row);
    Bande.waysIn.offer(tables);
  });
})();
