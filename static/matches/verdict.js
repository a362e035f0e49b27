/** How a game for two has ended, in words. */
Bande.verdict = (function () {
  "use strict";

  var t = Bande.page.t;

  /** @param {{reason?: string}} outcome */
  function isCalledOff(outcome) {
    return outcome.reason === "abandoned" || outcome.reason === "table_closed";
  }

  /**
   * Who has won, for whoever played from the seat `you`; null is an onlooker.
   * @type {(players: ({login: string} | null)[], outcome: Pick<Outcome, "winner" | "reason">, you: number | null) => string}
   */
  function title(players, outcome, you) {
    var winner = outcome.winner;
    if (winner === null) return isCalledOff(outcome) ? t("Called off") : t("A draw");
    if (you !== null) return winner === you ? t("You win!") : t("You lose");
    var player = players[winner];
    return t("{name} wins", { name: Bande.page.called(player ? player.login : "") });
  }

  /**
   * Why, and what became of the stakes.
   * @param {Outcome} outcome @param {string} words The game's own. @param {string[]} logins By seat.
   */
  function reason(outcome, words, logins) {
    var absent = outcome.absent || [];
    var why = absent.length === 1 ? t("{name} stayed away.", { name: logins[absent[0]] }) :
      outcome.reason === "abandoned" ? t("A player never saw this game, or both were away.") : words;
    return outcome.winner === null && outcome.prize ? why.replace(/\.?$/, ". ") + t("The stakes went back.") : why;
  }

  return { isCalledOff: isCalledOff, title: title, reason: reason };
})();
