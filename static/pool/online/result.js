/** The end of a game, on the card: who won and why, the prize, the rating, and the winner's celebration. */
Bande.result = (function () {
  "use strict";

  var t = Bande.page.t, byId = Bande.dom.byId, tune = Bande.sound.tune;
  var COUNT_MS = 1100, CONFETTI = 48;
  var fanfare = tune([523, 659, 784, 1047, 784, 1047, 1319], 0.1);
  var sigh = tune([523, 440, 349], 0.2), close = tune([587, 587], 0.18);
  /** When the coins began to count up. */
  var countingFrom = -Infinity;

  /** @param {number} prize @returns {boolean} Whether it is still counting. */
  function showPrize(prize) {
    var rest = Math.max(0, 1 - (Date.now() - countingFrom) / COUNT_MS);
    Bande.parts.text("prize", prize ? "+" + Bande.page.number(Math.round(prize * (1 - rest * rest))) : "");
    return rest > 0;
  }

  /** @param {number} prize */
  function celebrate(prize) {
    var shower = byId("confetti");
    for (var i = 0; i < CONFETTI; i++) {
      var piece = shower.appendChild(Bande.dom.make("i", ""));
      piece.style.setProperty("--across", String(i / CONFETTI));
      piece.style.setProperty("--luck", String(Math.random()));
    }
    shower.onanimationend = function (event) {
      shower.removeChild(/** @type {Node} */ (event.target));
    };
    countingFrom = Date.now();
    (function count() {
      if (showPrize(prize)) requestAnimationFrame(count);
    })();
  }

  /** For a game that has ended before the viewer's eyes. @param {PoolOutcome} outcome @param {number} seat */
  function announce(outcome, seat) {
    var won = outcome.winner === seat;
    (won ? fanfare : seat < 0 || outcome.winner === null ? close : sigh)(1);
    if (won && !matchMedia("(prefers-reduced-motion: reduce)").matches) celebrate(outcome.prize);
  }

  /** @param {PoolStatus} status @param {PoolOutcome} outcome @param {number} seat */
  function comfort(status, outcome, seat) {
    var own = status.seats[seat];
    if (seat < 0 || outcome.winner !== 1 - seat || !own) return "";
    var near = own.group && Bande.groups.left(own.group, status.balls).length <= 1;
    return near ? t("That was close. Well played!") : t("The next one may be yours.");
  }

  /** @param {PoolStatus} status @param {PoolOutcome} outcome @param {number} seat */
  function rating(status, outcome, seat) {
    if (seat < 0 || status.kind === "computer") return "";
    if (!outcome.ratings) return t("Unrated game");
    var change = outcome.ratings[seat], sign = change > 0 ? "+" : change < 0 ? "−" : "±";
    return t("Rating {change}", { change: sign + Math.abs(change) });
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
    showPrize(won ? won.prize : 0);
    if (!outcome) return;
    parts.text("rating", rating(status, outcome, seat));
    parts.mark("rating", "up", outcome.ratings && outcome.ratings[seat] > 0);
    parts.show("replay", status.shots > 0);
    byId("replay").setAttribute("href", Bande.page.settings.root + "/pool/games/" + outcome.record);
  }

  return { show: show, announce: announce };
})();
