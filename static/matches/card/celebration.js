/** The moment a game ends: its tune, the confetti, and what the viewer has gained. */
Bande.celebration = (function () {
  "use strict";

  var t = Bande.page.t, byId = Bande.dom.byId, tune = Bande.sound.tune;
  var COUNT_MS = 1100, CONFETTI = 48;
  var fanfare = tune([523, 659, 784, 1047, 784, 1047, 1319], 0.1);
  var sigh = tune([523, 440, 349], 0.2), close = tune([587, 587], 0.18);
  /** When the coins began to count up. */
  var countingFrom = -Infinity;

  /** @param {number} prize @returns {boolean} Whether it is still counting. */
  function showPrize(prize) {
    var rest = Math.max(0, 1 - (Bande.page.elapsed() - countingFrom) / COUNT_MS);
    Bande.dom.text("prize", prize ? "+" + Bande.page.number(Math.round(prize * (1 - rest * rest))) : "");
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
    countingFrom = Bande.page.elapsed();
    (function count() {
      if (showPrize(prize)) requestAnimationFrame(count);
    })();
  }

  /**
   * For a game that has ended before the viewer's eyes.
   * @param {{winner: number | null, prize: number}} outcome @param {number} seat Where the viewer played, or -1.
   */
  function announce(outcome, seat) {
    var won = outcome.winner === seat;
    (won ? fanfare : seat < 0 || outcome.winner === null ? close : sigh)(1);
    if (won && !matchMedia("(prefers-reduced-motion: reduce)").matches) celebrate(outcome.prize);
  }

  /** @param {number[] | null} changes By seat. @param {number} seat */
  function rating(changes, seat) {
    return changes ? t("Rating {change}", { change: Bande.page.signed(changes[seat]) }) : t("Unrated game");
  }

  return { announce: announce, showPrize: showPrize, rating: rating };
})();
