/** Runs the practice table in the browser, and answers the room as a server would. */
Bande.practice = (function () {
  "use strict";

  var rules = Bande.freePlay, amend = Bande.amend;
  /** How far from a pocket's rim, in the picture's units, a ball may be let go to drop in. */
  var POCKET_REACH = 12;

  function now() {
    return Date.now() / 1000;
  }

  /** @type {(page: PracticePage, hints: HintBook) => Practice} */
  function create(page, hints) {
    var table = amend(page.table, { name: page.name }), racks = page.racks;
    var equipment = Bande.equipment.of(table), shape = equipment.table;
    var steps = Bande.practiceSteps.open(page);
    /** Where the coach's shot leaves the balls, while it is watched. @type {PracticeStep | null} */
    var watched = null;
    /** @type {(status: PoolStatus) => void} */
    var tell;
    /** The room begins a new turn whenever this moves on. */
    var turn = 1;
    var version = 0, racksUsed = 0;

    /** @param {PoolShot} [shot] The one that led here. */
    function publish(shot) {
      var held = practice.held, step = watched || steps.current();
      if (held) step = rules.afterMove(step, held.ball, held.at);
      var cleared = !watched && step.potted.length === step.balls.length - 1;
      var shooting = !cleared && !practice.arranging && !watched, lesson = shooting && hints.lesson(step);
      var inHand = step.hand !== null && shape.pockets.length > 0;
      tell(amend(table, {
        version: ++version,
        now: now(),
        state: cleared ? "finished" : "playing",
        rules: "classic", // Nobody calls a pocket.
        game: 1,
        you: 0,
        turn: shooting ? 0 : null,
        phase: shooting ? "aim" : null,
        next_shot: turn,
        shots: step.shots,
        shot: shot || null,
        balls: step.balls,
        pocketed: step.potted.map(function (ball) {
          return [ball, 0];
        }),
        ball_in_hand: shooting && inHand,
        behind_line: shooting && inHand && step.hand !== "free",
        cue_ball: step.cue || 0,
        targets: rules.targets(step),
        eight_pocket: rules.eightPocket(step),
        route: lesson ? lesson.route : null,
        breaking: step.hand === "break"
      }));
    }

    /** @type {(stroke: Stroke, balls: Balls, result: ShotResult) => void} */
    function announce(stroke, balls, result) {
      publish(amend(/** @type {PoolShot} */ (stroke), {
        id: turn++, by: 0, balls: balls, at: now(), seconds: result.seconds
      }));
    }

    /** @param {Stroke} asked */
    function shoot(asked) {
      var step = steps.current(), stroke = amend(asked, { cue: step.cue || 0 });
      var result = equipment.play(step.balls, stroke).result;
      steps.push(rules.afterShot(step, result, shape));
      practice.played = { before: step, after: steps.current(), result: result };
      announce(stroke, step.balls, result);
    }

    /** @param {Lesson} lesson */
    function watch(lesson) {
      var step = steps.current(), result = lesson.playback.result;
      watched = amend(rules.afterShot(step, result, shape), { shots: step.shots });
      practice.watching = true;
      announce(lesson.advice.stroke, lesson.playback.start, result);
    }

    /** @type {Link["act"]} */
    function act(action, /** @type {any} */ body, done) {
      var step = steps.current();
      if (action === "shoot") shoot(body);
      if (action === "place_cue") {
        var placed = rules.afterMove(step, 0, [body.x, body.y]);
        placed.hand = step.hand;
        steps.push(placed);
        publish();
      }
      if (done) done(null);
    }

    function startAfresh() {
      practice.held = watched = null;
      practice.watching = false;
      turn++;
      publish();
    }

    /** @param {number} ball @param {Point | null} spot */
    function move(ball, spot) {
      var step = steps.current();
      if (String(spot) !== String(step.balls[ball])) steps.push(rules.afterMove(step, ball, spot));
      startAfresh();
    }

    /** @type {Practice} */
    var practice = {
      steps: steps,
      status: table,
      table: shape,
      arranging: false,
      held: null,
      watching: false,
      played: null,
      watch: watch,
      publish: publish,
      letGo: startAfresh,
      source: function (listener) {
        tell = listener.onStatus;
        return { act: act, now: now };
      },
      arrange: function (on) {
        practice.arranging = on;
        startAfresh();
      },
      hold: function (ball, spot) {
        var balls = steps.current().balls, at = spot || balls[ball] || rules.freeSpot(balls, ball, shape);
        var problem = at === balls[ball] ? null : rules.problem(balls, ball, at, shape);
        practice.held = { ball: ball, at: at, problem: problem };
        publish();
      },
      overPocket: function () {
        var held = practice.held;
        return shape.pockets.some(function (pocket) {
          var reach = pocket.radius + POCKET_REACH * shape.unit;
          return held && held.ball && held.problem && Bande.geometry.closerThan(held.at, pocket.hole, reach);
        });
      },
      putDown: function () {
        var held = practice.held;
        if (practice.overPocket()) practice.takeOff();
        else if (held && !held.problem) move(held.ball, held.at);
        return practice.held && practice.held.problem;
      },
      takeOff: function () {
        if (practice.held && practice.held.ball) move(practice.held.ball, null);
      },
      undo: function () {
        steps.undo();
        startAfresh();
      },
      rack: function () {
        steps.push(rules.racked(racks[racksUsed++ % racks.length]));
        practice.arrange(false);
      }
    };
    return practice;
  }

  return { create: create };
})();
