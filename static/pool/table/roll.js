/** One shot on the screen. Its time comes from the clock alone, so the frame rate cannot matter. */
Bande.roll = (function () {
  "use strict";

  var SINK_SECONDS = 0.35;
  var HURRIED_SECONDS = 0.5;
  var amend = Bande.amend;

  function clock() {
    return performance.now() / 1000;
  }

  /**
   * Works out the table before a shot, for a page that has only seen it afterwards.
   * @param {PoolStatus} after @param {PoolShot} shot @returns {PoolStatus}
   */
  function rewind(after, shot) {
    var pocketed = after.pocketed.filter(function (pot) {
      return !shot.balls[pot[0]];
    });
    var outcome = after.outcome;
    var won = outcome && after.you !== null && outcome.winner === after.you ? outcome.prize : 0;
    return amend(after, {
      state: "playing",
      outcome: null,
      pot: outcome ? outcome.prize : after.pot,
      balance: after.balance === null ? null : after.balance - won,
      pocketed: pocketed,
      seats: after.seats.map(function (seat) {
        return seat && amend(seat, {
          group: pocketed.length ? seat.group : null,
          eight_pocket: Bande.groups.left(seat.group, shot.balls).length ? null : seat.eight_pocket
        });
      })
    });
  }

  /**
   * @param {PoolStatus} before @param {PoolShot} shot
   * @param {number} from The moment of the shot at which to join it.
   * @returns {Roll}
   */
  function create(before, shot, from) {
    var playback = Bande.equipment.of(before).play(shot.balls, shot);
    var end = playback.result.seconds + SINK_SECONDS;
    var slowFrom = playback.slowFrom === undefined ? Infinity : playback.slowFrom;
    var began = NaN, rate = 1;

    function time() {
      return from + (clock() - began || 0) * rate;
    }

    function status() {
      var moment = time(), run = Bande.discipline(before).run;
      var dropped = playback.impacts.filter(function (impact) {
        return impact.kind === "pocket" && impact.time <= moment;
      });
      return amend(before, {
        phase: "rolling",
        turn: shot.by,
        deadline: null,
        foul: null,
        ball_in_hand: false,
        last_game: null,
        run: run && run({ playback: playback, stroke: shot, time: moment }, before),
        balls: playback.result.balls,
        pocketed: before.pocketed.concat(playback.result.pocketed.slice(0, dropped.length))
      });
    }

    return {
      shot: shot,
      playback: playback,
      time: time,
      status: status,
      begin: function () {
        if (isNaN(began)) began = clock();
      },
      hurry: function () {
        from = time();
        if (!isNaN(began)) began = clock();
        rate = Math.max(rate, (end - from) / HURRIED_SECONDS);
      },
      isSlow: function () {
        return rate === 1 && time() >= slowFrom && end - time() > 2 * HURRIED_SECONDS;
      },
      remaining: function () {
        return (end - time()) / rate;
      }
    };
  }

  return { create: create, rewind: rewind };
})();
