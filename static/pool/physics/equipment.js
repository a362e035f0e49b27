/** What a game is played on: a table's shape, and the physics that goes with it. */
Bande.equipment = (function () {
  "use strict";

  /** @type {Record<string, Equipment>} */
  var known = {};

  /** @param {number} diameter @returns {Equipment} */
  function classic(diameter) {
    return {
      table: Bande.geometry.table(diameter),
      isClub: false,
      usualPower: 0.7,
      begin: function (balls, stroke) { return Bande.simulation.start(balls, stroke, diameter); },
      play: function (balls, stroke) { return Bande.physics.play(balls, stroke, diameter); }
    };
  }

  /** @param {ClubTable} table @returns {Equipment} */
  function club(table) {
    return {
      table: table,
      isClub: true,
      usualPower: 0.55,
      begin: function (balls, stroke) { return Bande.clubSimulation.begin(balls, stroke, table); },
      play: function (balls, stroke) { return Bande.clubPlayback.play(balls, stroke, table); }
    };
  }

  /** The page has the club tables from the server, number for number. @param {Equipped} status */
  function of(status) {
    var name = status.equipment, key = name + status.diameter;
    return known[key] || (known[key] = name === "classic" ? classic(status.diameter) :
      club(JSON.parse(/** @type {HTMLScriptElement} */ (document.getElementById("club-tables")).text)[name]));
  }

  /** @param {Equipped} status */
  function tableOf(status) {
    return of(status).table;
  }

  return { classic: classic, club: club, of: of, tableOf: tableOf };
})();
