/** The table as it stood during a recorded game, from what was stored alone. */
Bande.positions = (function () {
  "use strict";

  var amend = Bande.amend;

  /**
   * Before a shot; past the last one, at the end of the game.
   * @param {PoolStatus} table @param {GameRecord} record @param {number} index @returns {PoolStatus}
   */
  function before(table, record, index) {
    /** @type {RecordedShot | undefined} */
    var shot = record.shots[index];
    /** @type {RecordedShot | undefined} */
    var last = record.shots[index - 1];
    var balls = shot ? shot.start : last ? last.result.balls : table.balls;
    /** @type {Pot[]} */
    var pocketed = [];
    record.shots.slice(0, index).forEach(function (earlier, number) {
      // The cue ball comes back, a ball may be spotted, and in a race all are racked again.
      var after = number + 1 < index ? record.shots[number + 1].start : balls;
      pocketed = pocketed.concat(earlier.result.pocketed).filter(function (pot) {
        return !after[pot[0]];
      });
    });
    var striker = shot || last;
    return amend(table, {
      state: shot ? "playing" : "finished",
      phase: shot ? "aim" : null,
      you: null,
      rules: "classic", // The ring is the seat's, as stored: no call is being made.
      game: 1,
      players: record.players,
      seats: record.players.map(function (player, seat) {
        var called = shot && shot.by === seat ? shot.pocket : null;
        return amend(/** @type {PoolSeat} */ (player), {
          group: last && last.groups ? last.groups[seat] : null,
          eight_pocket: shot && called === null ? shot.eight_pockets[seat] : called
        });
      }),
      turn: shot ? shot.by : null,
      cue_ball: (shot && shot.stroke.cue) || 0,
      opener: striker ? /** @type {SeatIndex} */ (striker.stroke.cue ? 1 - striker.by : striker.by) : null,
      score: last ? last.score : table.score,
      shots: index,
      next_shot: index + 1,
      pot: record.pot,
      balls: balls,
      pocketed: pocketed,
      behind_line: Boolean(shot) && !last,
      breaking: Boolean(shot) && !last,
      foul: last && last.foul ? { seat: last.by, reason: last.foul } : null,
      outcome: shot ? null : {
        winner: record.winner, reason: record.reason, prize: record.pot, record: record.id, ratings: null
      }
    });
  }

  return { before: before };
})();
