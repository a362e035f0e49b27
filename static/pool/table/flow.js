/**
 * Stands between the source and the screen. Shots are reported as soon as they are known, so the verdict
 * arrives while the balls still roll; it is held back here until they stop.
 */
Bande.flow = (function () {
  "use strict";

  /** News of a shot that is no older than this still shows it from the stroke. */
  var GRACE_SECONDS = 1.5;
  /** Refusals of what has already happened. */
  var HARMLESS = ["already_playing", "stale_shot"];

  /** @param {PoolShot} shot */
  function inputs(shot) {
    return JSON.stringify([shot.id, shot.balls, shot.dx, shot.dy, shot.power, shot.spin_x, shot.spin_y]);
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
    return Bande.roll.amend(status, {
      seats: status.seats.map(function (seat, index) {
        return seat && index === by ? Bande.roll.amend(seat, { eight_pocket: pocket }) : seat;
      })
    });
  }

  /** @type {(source: TableSource, onChange: () => void) => TableFlow} */
  function create(source, onChange) {
    /** @type {PoolStatus} */
    var latest;
    /** The shot on the screen, then those waiting for it. @type {Roll[]} */
    var rolls = [];
    /** The viewer's shot, until the source confirms it. @type {Roll | null} */
    var unconfirmed = null;
    /** The viewer's placing, until the source confirms it. @type {Point | null} */
    var placed = null;
    /** @type {PoolLive} */
    var live = {};
    /** @type {string | null} */
    var closed = null;
    /** The last shot that was shown to its end. @type {Roll | undefined} */
    var shownLast;
    var lastShot = "", shownMoment = "", timer = 0;

    var link = source({
      onStatus: receive,
      onLive: function (news) {
        if (JSON.stringify(news || {}) === JSON.stringify(live)) return;
        live = news || {};
        onChange();
      },
      onEnd: function (refusal) {
        closed = refusal.message;
        onChange();
      }
    });

    /** @param {PoolStatus} status */
    function receive(status) {
      var previous = latest, shot = status.shot, own = unconfirmed;
      latest = status;
      if (own && !awaits(status, own.shot)) {
        unconfirmed = null;
        if (!shot || inputs(shot) !== inputs(own.shot)) own = takeBack(own);
      }
      if (shot && shot.id + "@" + shot.at !== lastShot) {
        lastShot = shot.id + "@" + shot.at;
        var roll = own && own !== unconfirmed ? own : enqueue(shot, previous);
        if (roll && status.phase === "rolling" && status.you !== null) report(roll);
      }
      proceed();
    }

    /** @param {PoolShot} shot @param {PoolStatus | undefined} previous */
    function enqueue(shot, previous) {
      var age = link.now() - shot.at, before = latest, seat = latest.seats[shot.by];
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

    /** @param {Roll} roll */
    function report(roll) {
      var result = roll.playback.result;
      link.act("shot_result", {
        shot_id: roll.shot.id,
        balls: result.balls,
        pocketed: result.pocketed,
        first_hit: result.first_hit,
        rails: result.rails
      }, function (refusal) {
        // Nobody can play on without a report, so it outlasts any outage.
        if (refusal && refusal.error === "offline" && latest.phase === "rolling") report(roll);
      });
    }

    /** @param {Roll} roll */
    function takeBack(roll) {
      rolls.splice(rolls.indexOf(roll), 1);
      return (unconfirmed = null);
    }

    function judged() {
      return rolls.length > 1 || (!unconfirmed && latest.phase !== "rolling");
    }

    /** Drops the shots that have been shown and judged. */
    function settle() {
      while (rolls.length) {
        rolls[0].begin();
        if (!judged() || rolls[0].remaining() > 0) return;
        shownLast = rolls.shift();
        var spotted = latest.state === "playing" && latest.balls[8] && potted().indexOf(8) >= 0;
        if (spotted) Bande.dom.toast(Bande.page.t("The 8 dropped on the break and is spotted again."));
      }
    }

    /** A hidden tab gets no frames, so a timer also watches for the shot's end. */
    function proceed() {
      settle();
      clearTimeout(timer);
      var remaining = rolls.length ? rolls[0].remaining() : 0;
      if (remaining > 0) timer = setTimeout(proceed, remaining * 1000 + 1);
      onChange();
    }

    function skip() {
      rolls = [];
      shownLast = undefined;
      proceed();
    }

    function advance() {
      if (link.shot) return link.shot();
      settle();
      var roll = rolls[0];
      var moment = roll ? roll.shot.id + ":" + roll.status().pocketed.length : "";
      if (moment !== shownMoment) {
        shownMoment = moment;
        proceed();
      }
      if (!roll || (!judged() && roll.remaining() <= 0)) return null;
      return { playback: roll.playback, stroke: roll.shot, time: roll.time() };
    }

    function shown() {
      if (rolls.length) return rolls[0].status();
      if (!placed || !latest.ball_in_hand) return latest;
      var balls = latest.balls.slice();
      balls[0] = placed;
      return Bande.roll.amend(latest, { balls: balls });
    }

    /** @type {Link["act"]} */
    function act(action, body, done) {
      link.act(action, body, function (refusal) {
        if (refusal && HARMLESS.indexOf(refusal.error) >= 0) refusal = null;
        if (refusal) Bande.dom.toast(refusal.message);
        if (done) done(refusal);
        proceed();
      });
    }

    /** @param {Point} spot */
    function place(spot) {
      placed = spot;
      act("place_cue", { x: spot[0], y: spot[1] }, function () {
        if (placed === spot) placed = null;
      });
      proceed();
    }

    /** @type {TableFlow["shoot"]} */
    function shoot(stroke, pocket) {
      var before = withCall(shown(), latest.you, pocket);
      var request = {
        shot_id: before.next_shot,
        dx: stroke.dx,
        dy: stroke.dy,
        power: stroke.power,
        spin_x: stroke.spin_x,
        spin_y: stroke.spin_y,
        pocket: pocket === null ? undefined : pocket
      };
      var shot = Object.create(request);
      shot.id = before.next_shot;
      shot.by = before.you;
      shot.balls = before.balls;
      var roll = (unconfirmed = Bande.roll.create(before, shot, -Bande.scene.STRIKE_SECONDS));
      rolls.push(roll);
      act("shoot", request, function (refusal) {
        if (refusal && unconfirmed === roll) takeBack(roll);
      });
      proceed();
    }

    /** A time foul has no shot, and a new game none yet. */
    function potted() {
      var timedOut = latest.foul && latest.foul.reason === "time";
      if (!shownLast || rolls.length || !latest.shots || timedOut) return [];
      return shownLast.playback.result.pocketed.map(function (pot) {
        return pot[0];
      }).filter(Boolean);
    }

    function view() {
      if (!latest) return null;
      return { status: shown(), live: live, now: link.now(), closed: closed, potted: potted() };
    }

    return { view: view, advance: advance, skip: skip, place: place, shoot: shoot, act: act };
  }

  return { create: create };
})();
