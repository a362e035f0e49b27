/** The end of a game, on the card, with a word for the loser. */
Bande.tableResult = (function () {
  "use strict";

  var t = Bande.page.t;

  /** @param {PoolStatus} status @param {PoolOutcome} outcome @param {number} seat */
  function comfort(status, outcome, seat) {
    var own = status.seats[seat];
    if (seat < 0 || outcome.winner !== 1 - seat || !own) return "";
    var near = own.group && Bande.groups.left(own.group, status.balls).length <= 1;
    return near ? t("That was close. Well played!") : t("The next one may be yours.");
  }

  /**
   * @param {PoolStatus} status @param {PoolOutcome | null} outcome Null clears the card.
   * @param {string[]} logins @param {number} seat Where the viewer played, or -1.
   */
  function show(status, outcome, logins, seat) {
    Bande.dom.text("comfort", outcome ? comfort(status, outcome, seat) : "");
    Bande.result.show(outcome && {
      outcome: outcome,
      seat: seat,
      reason: Bande.words.ending(outcome, logins),
      replay: status.shots > 0 ? "/pool/games/" + outcome.record : null,
      hideRating: status.kind === "computer"
    });
  }

  return { show: show };
})();
