/**
 * Who has won, for whoever played from the seat `you`; null is an onlooker.
 * @type {(players: ({login: string} | null)[], winner: number | null, you: number | null) => string}
 */
Bande.verdict = function (players, winner, you) {
  "use strict";

  var t = Bande.page.t;
  if (winner === null) return t("A draw");
  if (you !== null) return winner === you ? t("You win!") : t("You lose");
  var player = players[winner];
  return t("{name} wins", { name: (player && player.login) || t("Deleted account") });
};
