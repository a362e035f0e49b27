/** The cue game that a table plays. @param {{discipline: DisciplineName}} game */
Bande.discipline = function (game) {
  "use strict";

  return { pool: Bande.eightBall, nineball: Bande.nineBall, carom: Bande.carom }[game.discipline];
};
