/** The shots on their way across the screen, matched against what the source says has been played. */
Bande.shotQueue = (function () {
  "use strict";

  /** News of a shot that is no older than this still shows it from the stroke. */
  var GRACE_SECONDS = 1.5;

  /** @param {PoolShot} shot */
  function inputs(shot) {
    return JSON.stringify([shot.id, shot.balls, shot.dx, shot.dy, shot.power, shot.spin_x, shot.spin_y, shot.elevation]);
  }

  /** @type {(status: PoolStatus, shot: PoolShot) => boolean} */
  function awaits(status, shot) {
    return status.phase === "aim" && status.next_shot === shot.id && status.turn === shot.by;
  }

  /**
   * The table before a shot, with the pocket that was called for it.
   * @type {(status: PoolStatus, by: number | null, pocket: number | null) => PoolStatus}
   */
  function withCall(status, by, pocket) {
    if (status.rules !== "standard") return status;
    return Bande.amend(status, {
      seats: status.seats.map(function (seat, index) {
        return seat && index === by ? Bande.amend(seat, { eight_pocket: pocket }) : seat;
      })
    });
  }

  function create() {
    /** @type {PoolStatus} */
    var latest;
    /** The shot on the screen, then those waiting for it. @type {Roll[]} */
    var rolls = [];
    /** The viewer's shot, until the source confirms it. @type {Roll | null} */
    var unconfirmed = null;
    /** The last shot that was shown to its end. @type {Roll | undefined} */
    var shownLast;
    var lastShot = "";

    /** @param {PoolStatus} status @param {number} now @returns {Roll | null} The roll of a shot that is news. */
    function receive(status, now) {
      var previous = latest, shot = status.shot, own = unconfirmed, confirmed = null;
      latest = status;
      if (own && !awaits(status, own.shot)) {
        if (shot && inputs(shot) === inputs(own.shot)) confirmed = own;
        else takeBack(own);
        unconfirmed = null;
      }
      if (!shot || shot.id + "@" + shot.at === lastShot) return null;
      lastShot = shot.id + "@" + shot.at;
      return confirmed || enqueue(shot, previous, now - shot.at);
    }

    /** @param {PoolShot} shot @param {PoolStatus | undefined} previous @param {number} age */
    function enqueue(shot, previous, age) {
      var before = latest, seat = latest.seats[shot.by];
      if (latest.phase !== "rolling") {
        if (age > Math.max(GRACE_SECONDS, shot.seconds)) return null;
        before = previous && awaits(previous, shot) ? previous : Bande.roll.rewind(latest, shot);
      }
      before = withCall(before, shot.by, seat && seat.eight_pocket);
      rolls.forEach(function (earlier) {
        earlier.hurry();
      });
      var roll = Bande.roll.create(before, shot, age > GRACE_SECONDS ? age : -Bande.scene.STRIKE_SECONDS);
      rolls.push(roll);
      return roll;
    }

    /**
     * Starts the viewer's shot before the source has heard of it.
     * @param {PoolStatus} before @param {PoolShot} shot @param {number | null} pocket
     */
    function anticipate(before, shot, pocket) {
      unconfirmed = Bande.roll.create(withCall(before, shot.by, pocket), shot, -Bande.scene.STRIKE_SECONDS);
      rolls.push(unconfirmed);
      return unconfirmed;
    }

    /** Leaves alone a shot that the source has confirmed. @param {Roll} roll */
    function takeBack(roll) {
      if (roll !== unconfirmed) return;
      rolls.splice(rolls.indexOf(roll), 1);
      unconfirmed = null;
    }

    function judged() {
      return rolls.length > 1 || (!unconfirmed && latest.phase !== "rolling");
    }

    /** @param {number} ball */
    function isBack(ball) {
      return latest.balls[ball] && !latest.breaking;
    }

    /** Drops the shots that have been shown and judged. */
    function settle() {
      while (rolls.length) {
        rolls[0].begin();
        if (!judged() || rolls[0].remaining() > 0) return;
        shownLast = rolls.shift();
        var spotted = latest.state === "playing" && potted().filter(isBack)[0];
        if (spotted) Bande.dom.toast(Bande.page.t("The {ball} is spotted again.", { ball: spotted }));
      }
    }

    /** A time foul has no shot, and a new game none yet. */
    function potted() {
      var timedOut = latest.foul && latest.foul.reason === "time";
      if (!shownLast || rolls.length || !latest.shots || timedOut) return [];
      return Bande.groups.objectBalls(shownLast.playback.result.pocketed);
    }

    /** @returns {Roll | undefined} */
    function current() {
      return rolls[0];
    }

    function clear() {
      rolls = [];
      shownLast = undefined;
    }

    return {
      receive: receive, anticipate: anticipate, takeBack: takeBack, settle: settle, clear: clear,
      current: current, judged: judged, potted: potted
    };
  }

  return { create: create };
})();
