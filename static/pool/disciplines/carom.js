/** Three-cushion and its easier forms on the page. */
Bande.carom = (function () {
  "use strict";

  var t = Bande.page.t, RED = 2;

  /** @param {CueGame} game */
  function title(game) {
    return game.cushions === 3 ? t("Three-cushion") : game.cushions ? t("One-cushion") : t("Free carom");
  }

  /** @param {PoolStatus} status */
  function targets(status) {
    return status.breaking ? [RED] : [1 - status.cue_ball, RED];
  }

  /** @type {Discipline["card"]} */
  function card(status, seat) {
    if (status.opener === null) return { role: "", balls: [] };
    var points = status.score.points[seat], average = points / (status.score.innings[seat] || 1);
    return {
      count: points + "/" + status.points,
      role: "Ø " + average.toLocaleString(document.documentElement.lang, {
        minimumFractionDigits: 2, maximumFractionDigits: 2
      }),
      balls: [seat === status.opener ? 0 : 1]
    };
  }

  /** @param {PoolStatus} status */
  function isLastTurn(status) {
    return status.opener !== null && status.score.points[status.opener] >= status.points;
  }

  /** @param {PoolStatus} status */
  function remark(status) {
    return isLastTurn(status) ? t("One last turn, for a draw.") : "";
  }

  /** @param {PoolStatus} status */
  function advice(status) {
    if (isLastTurn(status)) return t("Last turn: reach {points} to draw.", { points: status.points });
    return status.breaking ? t("The opening shot hits the red first.") : "";
  }

  /** @type {NonNullable<Discipline["run"]>} */
  function run(shot, game) {
    var cue = shot.stroke.cue || 0, hit = /** @type {number[]} */ ([]), cushions = /** @type {Point[]} */ ([]);
    shot.playback.impacts.forEach(function (impact) {
      var other = impact.ball + Number(impact.other) - cue;
      if (impact.time > shot.time || hit.length > 1 || (impact.ball !== cue && impact.other !== cue)) return;
      if (impact.counted) cushions.push(/** @type {Point} */ (shot.playback.at(impact.time)[cue]));
      else if (impact.kind === "ball" && hit.indexOf(other) < 0) hit.push(other);
    });
    var count = cushions.length === 1 ? t("1 cushion") : t("{count} cushions", { count: cushions.length });
    var verdict = cushions.length >= game.cushions ? t("Both balls!") : t("Too few cushions");
    return { cushions: cushions, words: hit.length > 1 ? verdict + " · " + count : count };
  }

  return /** @type {Discipline} */ ({
    title: title, targets: targets, card: card, advice: advice, remark: remark, run: run, potting: 0
  });
})();
