/** The server's codes in the player's words. */
Bande.words = (function () {
  "use strict";

  var t = Bande.page.t;

  /** @param {Foul} reason @param {CueGame} played */
  function foul(reason, played) {
    return {
      scratch: t("Foul: the cue ball was potted"),
      wrong_ball: {
        pool: t("Foul: an opponent’s ball was hit first"),
        nineball: t("Foul: the lowest ball was not hit first"),
        carom: t("The red was not hit first")
      }[played.discipline],
      illegal_break: t("Foul: the break was too weak"),
      eight_first: t("Foul: the 8 was hit first"),
      no_contact: t("Foul: no ball was hit"),
      opponent_ball: t("Foul: an opponent’s ball was potted"),
      no_rail: t("Foul: no ball reached a rail after the hit"),
      behind_line: t("Foul: the cue ball did not cross the line first"),
      time: t("Foul: time ran out")
    }[reason];
  }

  /** @param {PlacementProblem} reason */
  function problem(reason) {
    return {
      off_cloth: t("The cue ball must lie on the cloth."),
      near_pocket: t("That is too close to a pocket."),
      on_ball: t("Another ball is in the way."),
      beyond_line: t("Stay behind the line.")
    }[reason];
  }

  /** @param {NonNullable<PoolStatus["outcome"]>} outcome @param {string[]} logins By seat. */
  function ending(outcome, logins) {
    var winner = outcome.winner || 0, who = { name: Bande.page.called(logins[1 - winner]) };
    /** @type {{[reason: string]: string}} */
    var words = {
      eight_potted: t("{name} potted the 8.", { name: Bande.page.called(logins[winner]) }),
      eight_early: t("{name} potted the 8 too early.", who),
      eight_wrong_pocket: t("{name} potted the 8 in the wrong pocket.", who),
      eight_foul: t("{name} potted the 8 with a foul.", who),
      nine_potted: t("{name} potted the 9.", { name: Bande.page.called(logins[winner]) }),
      three_fouls: t("{name} fouled three times in a row.", who),
      points: t("{name} reached the points.", { name: Bande.page.called(logins[winner]) }),
      equalised: t("Both reached the points."),
      left: t("{name} left the table.", who),
      removed: t("The loser’s account was deleted or banned."),
      walkover: t("{name} did not come back in time.", who),
      time_fouls: t("{name} ran out of time three times in a row.", who),
      draw: t("Both players agreed."),
      table_closed: t("The table was closed.")
    };
    return Bande.verdict.reason(outcome, words[outcome.reason], logins);
  }

  /** The result for whoever played from this seat. @param {PoolStatus} status @param {number | null} seat */
  function verdict(status, seat) {
    return status.outcome ? Bande.verdict.title(status.players || [], status.outcome, seat) : t("No winner");
  }

  /** @param {CueGame} played */
  function game(played) {
    var feet = parseInt(played.equipment, 10);
    return [
      Bande.discipline(played).title(played),
      feet ? t("{feet} ft", { feet: feet }) : "",
      played.discipline === "carom" ? t("Points to win: {points}", { points: played.points }) : "",
      played.race_to > 1 ? t("Race to {games}", { games: played.race_to }) : ""
    ].filter(Boolean).join(" · ");
  }

  /** The games of a race, or the points of carom; otherwise nothing. @param {PoolStatus} status */
  function score(status) {
    var counts = status.race_to > 1 ? status.score.games : status.discipline === "carom" ? status.score.points : [];
    return counts.join(" : ");
  }

  /** Of a carom ball. @param {number} ball */
  function colour(ball) {
    return [t("White"), t("Yellow"), t("Red")][ball];
  }

  /** A spot as it is read out: in centimetres on a club table. @param {Equipped} status @param {Point} at */
  function spot(status, at) {
    return at.map(function (length) {
      return Math.round(Bande.equipment.of(status).isClub ? 100 * length : length);
    });
  }

  /** Whole seconds until a moment. @param {number} moment @param {TableView} view */
  function secondsUntil(moment, view) {
    return Math.max(0, Math.ceil(moment - view.now));
  }

  return {
    foul: foul, problem: problem, ending: ending, verdict: verdict, game: game, score: score, colour: colour,
    spot: spot, secondsUntil: secondsUntil
  };
})();
