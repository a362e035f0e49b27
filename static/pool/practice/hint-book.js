/** Keeps each hint with its position, so that none is shown for another, and Undo brings it back. */
Bande.hintBook = (function () {
  "use strict";

  /** @param {PoolStatus} table @returns {HintBook} */
  function create(table) {
    var equipment = Bande.equipment.of(table), isCarom = table.discipline === "carom";
    /** @type {Record<string, Lesson>} */
    var known = {};
    var opened = "";

    /** @param {PracticeStep} step */
    function question(step) {
      var inHand = step.hand !== null && !isCarom;
      return {
        discipline: table.discipline,
        equipment: table.equipment,
        diameter: equipment.isClub ? undefined : table.diameter,
        cushions: table.cushions,
        balls: step.balls,
        cue: step.cue || 0,
        targets: isCarom && step.hand === "break" ? [2] : Bande.freePlay.targets(step),
        pocket: Bande.freePlay.eightPocket(step),
        ball_in_hand: inHand,
        behind_line: inHand && step.hand !== "free"
      };
    }

    /** It does not matter where a ball in hand lies. @param {PracticeStep} step */
    function key(step) {
      var asked = question(step);
      if (asked.ball_in_hand) asked.balls = step.balls.slice(1);
      return JSON.stringify(asked);
    }

    return {
      question: question,
      note: function (step, advice) {
        // The stroke holds only from where the coach had the ball.
        if (!advice.spot && question(step).ball_in_hand) advice.spot = step.balls[0];
        known[key(step)] = Bande.lesson.of(advice, step.balls, equipment);
      },
      knows: function (step) {
        return key(step) in known;
      },
      open: function (step) {
        opened = step ? key(step) : "";
      },
      isOpen: function (step) {
        return opened !== "" && opened === key(step);
      },
      lesson: function (step) {
        return (opened && opened === key(step) && known[opened]) || null;
      }
    };
  }

  return { create: create };
})();
