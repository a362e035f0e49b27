/** As in game/pool/rules/disciplines/eight_ball.py. */
Bande.eightBallReferee = (function () {
  "use strict";

  var OPPOSITE = [4, 3, 5, 1, 0, 2];

  /** @param {number | null} ball @returns {Group | null} */
  function groupOf(ball) {
    return !ball || ball === 8 ? null : ball < 8 ? "solids" : "stripes";
  }

  /** @param {PoolStatus} status */
  function seats(status) {
    var both = /** @type {PoolSeat[]} */ (status.seats), turn = Number(status.turn);
    return { own: both[turn], other: both[1 - turn] };
  }

  /** @param {PoolStatus} status @param {JudgedStroke} shot @returns {Foul | null} */
  function foulOf(status, shot) {
    var result = shot.result, first = result.first_hit, standard = status.rules === "standard";
    var theirs = seats(status).other.group, equipment = Bande.equipment.of(status);
    if (shot.dropped.indexOf(0) >= 0) return "scratch";
    if (first === null) return standard || result.rails.length < 3 ? "no_contact" : null;
    if (equipment.isClub && status.breaking) return null;
    if (first === 8 && !isOnTheEight(status)) return "eight_first";
    if (theirs && groupOf(first) === theirs) return "wrong_ball";
    var isBehind = /** @type {Point} */ (status.balls[first])[0] < equipment.table.head_spot[0];
    if (status.behind_line && !status.breaking && isBehind && !result.crossed_line) return "behind_line";
    if (standard) return shot.dropped.length || result.rail_after_contact ? null : "no_rail";
    return theirs && shot.dropped.map(groupOf).indexOf(theirs) >= 0 ? "opponent_ball" : null;
  }

  /** @param {PoolStatus} status */
  function isOnTheEight(status) {
    return Boolean(seats(status).own.group) && Bande.groups.isOnTheEight(status);
  }

  /** @type {Referee["judge"]} */
  function judge(status, shot) {
    var foul = foulOf(status, shot), players = seats(status), eight = shot.result.pocketed[shot.dropped.indexOf(8)];
    var potted = shot.dropped.map(groupOf).filter(Boolean), standard = status.rules === "standard";
    if (standard && status.breaking) return { foul: foul, keepsTurn: !foul && shot.dropped.length > 0, ending: null };
    if (eight) {
      var isRight = eight[1] === (standard ? shot.pocket : players.own.eight_pocket);
      var ending = foul ? "eight_foul" : isRight ? "eight_potted" : "eight_wrong_pocket";
      return { foul: foul, keepsTurn: false, ending: /** @type {EndReason} */ (isOnTheEight(status) ? ending : "eight_early") };
    }
    if (!foul && potted.length && !players.own.group) {
      players.own.group = potted[0];
      players.other.group = potted[0] === "solids" ? "stripes" : "solids";
    }
    return { foul: foul, keepsTurn: !foul && potted.indexOf(players.own.group) >= 0, ending: null };
  }

  /** @type {Referee["follow"]} */
  function follow(status, verdict, shot) {
    if (verdict.ending) return;
    if (Bande.equipment.of(status).isClub && status.breaking) {
      status.behind_line = Boolean(verdict.foul);
      status.may_rerack = Bande.spots.isWeak(shot);
    }
    Bande.spots.putBack(status, 8);
    /** @type {PoolSeat[]} */ (status.seats).forEach(function (seat) {
      var own = status.pocketed.filter(function (pot) { return seat.group && groupOf(pot[0]) === seat.group; });
      seat.eight_pocket = status.rules === "classic" && own.length === 7 ? OPPOSITE[own[6][1]] : null;
    });
  }

  return /** @type {Referee} */ ({ judge: judge, follow: follow });
})();
