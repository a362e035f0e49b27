/** The position as a link, which game/pool/position_links.py reads. */
Bande.sharing = (function () {
  "use strict";

  var DIGITS = 5, STEPS = 10000, MARGIN = 100;

  /** The cue ball comes last. @param {Balls} balls @param {number} unit */
  function encode(balls, unit) {
    return balls.map(function (at, ball) {
      return !at ? "" : ball.toString(36) + at.map(function (value) {
        return ("0000" + Math.round((value / unit + MARGIN) * STEPS).toString(36)).slice(-DIGITS);
      }).join("");
    }).reverse().join("");
  }

  /** @param {Practice} practice */
  function path(practice) {
    var step = practice.steps.current(), status = practice.status;
    return Bande.practiceAddress({
      discipline: status.discipline,
      equipment: status.equipment,
      diameter: status.equipment === "classic" ? status.diameter : null,
      cushions: status.discipline === "carom" ? status.cushions : null,
      cue: step.cue || null,
      hand: step.hand,
      targets: Bande.freePlay.targets(step),
      pocket: Bande.freePlay.eightPocket(step),
      position: encode(step.balls, practice.table.unit)
    });
  }

  /** @param {Practice} practice */
  function attach(practice) {
    Bande.copyLink(path.bind(null, practice), Bande.page.t("The link to this position is copied."));
  }

  return { attach: attach };
})();
