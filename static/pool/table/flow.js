/**
 * Stands between the source and the screen. Shots are reported as soon as they are known, so the verdict
 * arrives while the balls still roll; it is held back here until they stop.
 */
Bande.flow = (function () {
  "use strict";

  /** Refusals of what has already happened. */
  var HARMLESS = ["already_playing", "stale_shot", "no_rerack", "no_pass"];

  /** @type {(source: TableSource, onChange: () => void) => TableFlow} */
  function create(source, onChange) {
    /** @type {PoolStatus} */
    var latest;
    /** The viewer's placing, until the source confirms it. @type {Point | null} */
    var placed = null;
    /** @type {PoolLive} */
    var live = {};
    /** @type {string | null} */
    var closed = null;
    var shots = Bande.shotQueue.create(), shownMoment = "", timer = 0;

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
      latest = status;
      var roll = shots.receive(status, link.now());
      if (roll && status.phase === "rolling" && status.you !== null) report(roll);
      proceed();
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

    /** A hidden tab gets no frames, so a timer also watches for the shot's end. */
    function proceed() {
      shots.settle();
      clearTimeout(timer);
      var roll = shots.current(), remaining = roll ? roll.remaining() : 0;
      if (remaining > 0) timer = setTimeout(proceed, remaining * 1000 + 1);
      onChange();
    }

    function skip() {
      shots.clear();
      proceed();
    }

    function finish() {
      var roll = shots.current();
      if (!roll || !roll.isSlow()) return;
      roll.hurry();
      if (latest.kind === "computer" && latest.you !== null) link.act("skip", {}, proceed);
      proceed();
    }

    function advance() {
      if (link.shot) return link.shot();
      shots.settle();
      var roll = shots.current();
      var now = roll && roll.status();
      var moment = roll && now ? [roll.shot.id, now.pocketed.length, now.run && now.run.words].join() : "";
      if (moment !== shownMoment) {
        shownMoment = moment;
        proceed();
      }
      if (!roll || (!shots.judged() && roll.remaining() <= 0)) return null;
      return { playback: roll.playback, stroke: roll.shot, time: roll.time() };
    }

    function shown() {
      var roll = shots.current();
      if (roll) return roll.status();
      if (!placed || !latest.ball_in_hand) return latest;
      var balls = latest.balls.slice();
      balls[0] = placed;
      return Bande.amend(latest, { balls: balls });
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
    function shoot(stroke, pocket, pushOut) {
      var before = shown();
      var request = {
        shot_id: before.next_shot,
        dx: stroke.dx,
        dy: stroke.dy,
        power: stroke.power,
        spin_x: stroke.spin_x,
        spin_y: stroke.spin_y,
        elevation: stroke.elevation,
        push_out: pushOut,
        pocket: pocket === null ? undefined : pocket
      };
      var shot = Object.create(request);
      shot.id = before.next_shot;
      shot.by = before.you;
      shot.cue = before.cue_ball;
      shot.balls = before.balls;
      var roll = shots.anticipate(before, shot, pocket);
      act("shoot", request, function (refusal) {
        if (refusal) shots.takeBack(roll);
      });
      proceed();
    }

    function view() {
      if (!latest) return null;
      var resuming = Boolean(link.resuming && link.resuming());
      var roll = shots.current();
      return {
        status: shown(), live: live, now: link.now(), closed: closed, resuming: resuming, potted: shots.potted(),
        slow: Boolean(roll && roll.isSlow())
      };
    }

    return { view: view, advance: advance, skip: skip, finish: finish, place: place, shoot: shoot, act: act };
  }

  return { create: create };
})();
