/** The server's codes in the player's words. */
Bande.words = (function () {
  "use strict";

  var t = Bande.page.t;

  /** @param {Foul} reason */
  function foul(reason) {
    return {
      scratch: t("Foul: the cue ball was potted"),
      wrong_ball: t("Foul: an opponent’s ball was hit first"),
      eight_first: t("Foul: the 8 was hit first"),
      no_contact: t("Foul: no ball was hit"),
      opponent_ball: t("Foul: an opponent’s ball was potted"),
      time: t("Foul: time ran out")
    }[reason];
  }

  /** @param {PlacementProblem} reason */
  function problem(reason) {
    return {
      off_cloth: t("The cue ball must lie on the cloth."),
      near_pocket: t("That is too close to a pocket."),
      on_ball: t("Another ball is in the way."),
      beyond_line: t("For the break, stay behind the line.")
    }[reason];
  }

  /** @param {EndReason} reason @param {string} loser */
  function ending(reason, loser) {
    var who = { name: loser };
    return {
      eight_potted: t("The 8 dropped into the right pocket."),
      eight_early: t("The 8 dropped too early."),
      eight_wrong_pocket: t("The 8 dropped into the wrong pocket."),
      eight_foul: t("The 8 dropped on a foul."),
      left: t("{name} left the table.", who),
      walkover: t("{name} did not come back in time.", who),
      time_fouls: t("{name} ran out of time three times in a row.", who),
      abandoned: t("Both players were away. The stakes went back."),
      table_closed: t("The table was closed. The stakes went back.")
    }[reason];
  }

  /** The result for whoever played from this seat. @param {PoolStatus} status @param {number | null} seat */
  function verdict(status, seat) {
    var winner = status.outcome && status.outcome.winner;
    if (winner === null || !status.players) return t("No winner");
    if (seat === null) return t("{name} wins", { name: status.players[winner].login });
    return winner === seat ? t("You win!") : t("You lose");
  }

  /** Whole seconds until a moment. @param {number} moment @param {TableView} view */
  function secondsUntil(moment, view) {
    return Math.max(0, Math.ceil(moment - view.now));
  }

  return { foul: foul, problem: problem, ending: ending, verdict: verdict, secondsUntil: secondsUntil };
})();
