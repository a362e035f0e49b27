/** Runs one try after another, and answers the room as a table would. The hall judges every shot. */
Bande.attempt = (function () {
  "use strict";

  var amend = Bande.amend;

  function now() {
    return Date.now() / 1000;
  }

  /** @param {TrainingTask} task @returns {Attempt} */
  function create(task) {
    var equipment = Bande.equipment.of(task.table), balls = task.balls, turn = 1, version = 0;
    var scope = [task.api, task.day, Bande.page.settings.player].join();
    /** @type {(status: PoolStatus) => void} */
    var tell;
    /** @type {PoolShot | null} */
    var shot = null;
    /** @type {TrainingVerdict} */
    var answer;
    var outbox = Bande.outbox.create({
      now: now,
      send: function (action, done) {
        Bande.link.request(action.name, action.body, function (reply, pauseMs) {
          Bande.dom.show("reconnecting", pauseMs > 0);
          done(reply, pauseMs);
        }, action.id);
      },
      settle: function (action, reply, refusal) {
        Bande.dom.show("reconnecting", false);
        answer = reply.verdict;
        if (!refusal) attempt.standing = reply;
      }
    });

    function publish() {
      var aiming = !attempt.waiting && !attempt.verdict && !attempt.refusal;
      tell(amend(task.table, {
        version: ++version, now: now(), state: "playing", game: 1, you: 0, next_shot: turn, shot: shot,
        turn: aiming ? 0 : null, phase: aiming ? "aim" : null, balls: balls, shots: attempt.strokes.length,
        pocketed: [], ball_in_hand: false, behind_line: false, breaking: false
      }));
    }

    function ask() {
      var asked = turn, body = task.day ? attempt.strokes[0] : { strokes: attempt.strokes };
      attempt.waiting = true;
      outbox.add(scope, task.api, body, function (refusal) {
        // The player may have begun again meanwhile.
        if (asked === turn) {
          attempt.waiting = false;
          attempt.refusal = refusal;
          attempt.verdict = refusal || answer.goes_on ? null : answer;
        }
        publish();
      });
    }

    /** @param {Stroke & {day?: string}} stroke */
    function shoot(stroke) {
      stroke.day = task.day;
      var result = equipment.play(balls, stroke).result;
      shot = amend(/** @type {PoolShot} */ (/** @type {Stroke} */ (stroke)), { id: turn++, by: 0, balls: balls, at: now(), seconds: result.seconds });
      balls = result.balls;
      attempt.strokes = attempt.strokes.concat(stroke);
      if (!attempt.showing) ask();
      else if (attempt.strokes.length === task.goals.length) attempt.verdict = { stars: 3, text: null, goes_on: false };
      publish();
    }

    /** @type {Attempt} */
    var attempt = {
      strokes: [],
      waiting: false,
      verdict: null,
      refusal: null,
      showing: false,
      standing: task.standing,
      source: function (listener) {
        tell = listener.onStatus;
        outbox.resume(scope, publish);
        return {
          now: now,
          act: function (action, /** @type {any} */ body, done) {
            if (action === "shoot") shoot(body);
            if (done) done(null);
          }
        };
      },
      begin: function (showing) {
        turn++;
        balls = task.balls;
        shot = attempt.verdict = attempt.refusal = null;
        attempt.strokes = [];
        attempt.waiting = false;
        attempt.showing = showing;
        publish();
      }
    };
    return attempt;
  }

  return { create: create };
})();
