/** As in game/pool/rules/disciplines/nine_ball.py. */
Bande.nineBallReferee = (function () {
  "use strict";

  /** @param {PoolStatus} status @param {JudgedStroke} shot @returns {Foul | null} */
  function foulOf(status, shot) {
    if (shot.dropped.indexOf(0) >= 0) return "scratch";
    if (shot.pushOut) return null;
    if (shot.result.first_hit === null) return "no_contact";
    if (shot.result.first_hit !== Bande.groups.targets(status)[0]) return "wrong_ball";
    if (status.breaking && Bande.spots.isWeak(shot)) return "illegal_break";
    return shot.dropped.length || shot.result.rail_after_contact ? null : "no_rail";
  }

  /** @type {Referee["judge"]} */
  function judge(status, shot) {
    var foul = foulOf(status, shot), counts = !foul && !shot.pushOut;
    var isThird = foul && status.score.fouls[Number(status.turn)] === 2;
    return {
      foul: foul,
      keepsTurn: counts && shot.dropped.length > 0,
      ending: isThird ? "three_fouls" : counts && shot.dropped.indexOf(9) >= 0 ? "nine_potted" : null
    };
  }

  /** @type {Referee["follow"]} */
  function follow(status, verdict, shot) {
    var fouls = status.score.fouls, seat = Number(status.turn);
    fouls[seat] = verdict.foul ? fouls[seat] + 1 : 0;
    if (verdict.ending) return;
    status.may_push_out = !verdict.foul && status.breaking;
    status.may_pass = !verdict.foul && shot.pushOut;
    Bande.spots.putBack(status, 9);
  }

  return /** @type {Referee} */ ({ judge: judge, follow: follow });
})();
