/** The end of a game, on the card: who won and why, the prize and the rating. */
Bande.result = (function () {
  "use strict";

  var t = Bande.page.t, byId = Bande.dom.byId;

  /** @param {PoolStatus} status @param {PoolOutcome} outcome @param {number} seat */
  function comfort(status, outcome, seat) {
    var own = status.seats[seat];
    if (seat < 0 || outcome.winner !== 1 - seat || !own) return "";
    var near = own.group && Bande.groups.left(own.group, status.balls).length <= 1;
    return near ? t("That was close. Well played!") : t("The next one may be yours.");
  }

  /** @param {PoolStatus} status @param {PoolOutcome} outcome @param {number} seat */
  function rating(status, outcome, seat) {
    return seat < 0 || status.kind === "computer" ? "" : Bande.celebration.rating(outcome.ratings, seat);
  }

  /**
   * @param {PoolStatus} status @param {PoolOutcome | null} outcome Null clears the card.
   * @param {string[]} logins @param {number} seat Where the viewer played, or -1.
   */
  function show(status, outcome, logins, seat) {
    var parts = Bande.parts, won = outcome && outcome.winner === seat ? outcome : null;
    parts.mark("card", "won", won);
    parts.show("aftermath", Boolean(outcome));
    parts.text("card-reason", outcome ? Bande.words.ending(outcome, logins) : "");
    parts.text("comfort", outcome ? comfort(status, outcome, seat) : "");
    Bande.celebration.showPrize(won ? won.prize : 0);
    if (!outcome) return;
    parts.text("rating", rating(status, outcome, seat));
    parts.mark("rating", "up", outcome.ratings && outcome.ratings[seat] > 0);
    parts.show("replay", status.shots > 0);
    byId("replay").setAttribute("href", Bande.page.settings.root + "/pool/games/" + outcome.record);
  }

  return { show: show };
})();
