/** 9-ball on the page. */
Bande.nineBall = (function () {
  "use strict";

  var t = Bande.page.t;

  /** @param {PoolStatus} status */
  function targets(status) {
    return [1, 2, 3, 4, 5, 6, 7, 8, 9].filter(function (ball) { return status.balls[ball]; }).slice(0, 1);
  }

  /** @type {Discipline["card"]} */
  function card(status, seat) {
    var fouls = status.state === "playing" ? status.score.fouls[seat] : 0;
    var isOn = status.phase === "aim" && status.turn === seat;
    return { role: ["", t("1 foul"), t("2 fouls")][fouls], balls: isOn ? targets(status) : [] };
  }

  /** @param {PoolStatus} status */
  function advice(status) {
    if (status.score.fouls[Number(status.turn)] === 2) return t("Careful: a third foul loses the game.");
    return status.may_pass ? t("Or play it yourself.") : "";
  }

  return /** @type {Discipline} */ ({
    title: function () { return t("9-ball"); }, targets: targets, card: card, advice: advice, potting: 9, marks: true
  });
})();
