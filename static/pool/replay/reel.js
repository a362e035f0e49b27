/** The replay's source: it tells the room how the table stands, and runs the shots by a clock of its own. */
Bande.reel = (function () {
  "use strict";

  /** Before the stroke the cue is shown, and drawn back during the last part of that. */
  var LEAD_SECONDS = 1.1, DRAW_SECONDS = 0.6;
  /** After the balls stop, for the last of them to sink. */
  var REST_SECONDS = 0.5;
  /** After the better shot, to see what it leaves. */
  var LESSON_REST_SECONDS = 1.3;
  var amend = Bande.amend;

  /** @type {(table: PoolStatus, record: GameRecord, review: GameReview) => Reel} */
  function create(table, record, review) {
    /** @type {(status: PoolStatus) => void} */
    var tell;
    var count = record.shots.length, version = 0, told = "";
    /** The shot's time, in seconds from the stroke, as it was at the moment `since`. */
    var time = 0, since = 0;

    function catchUp() {
      var now = performance.now() / 1000;
      if (reel.playing) time += (now - since) * reel.speed;
      since = now;
    }

    function stroke() {
      return reel.lesson ? reel.lesson.advice.stroke : record.shots[reel.index].stroke;
    }

    /** How many balls are down so far in this shot; -1 before the stroke. */
    function dropped() {
      return !reel.footage || time < 0 ? -1 : reel.footage.impacts.filter(function (impact) {
        return impact.kind === "pocket" && impact.time <= time;
      }).length;
    }

    /** In carom, the cushions so far. */
    function run() {
      var counter = Bande.discipline(record).run, playback = reel.footage;
      if (!counter || !playback) return undefined;
      return counter({ playback: playback, stroke: stroke(), time: time }, record);
    }

    /** It changes whenever the room has to be told. */
    function moment() {
      var sofar = run();
      return [reel.index, dropped(), sofar && sofar.words].join();
    }

    function publish() {
      var status = Bande.positions.before(table, record, reel.index), down = dropped();
      status.version = ++version;
      var better = reel.lesson || (reel.playing ? null : review.better(reel.index));
      status.route = better && better.route;
      told = moment();
      tell(down < 0 || !reel.footage ? status : amend(status, {
        phase: "rolling",
        foul: null,
        run: run(),
        pocketed: status.pocketed.concat(reel.footage.result.pocketed.slice(0, down))
      }));
    }

    /** @param {number} index */
    function seek(index) {
      catchUp();
      reel.index = Math.min(count, Math.max(0, index));
      reel.footage = reel.index < count ? Bande.footage.of(record.shots[reel.index], Bande.equipment.of(record)) : null;
      reel.playing = reel.playing && reel.index < count && !reel.lesson;
      reel.lesson = null;
      time = -LEAD_SECONDS;
      publish();
    }

    /** Only frames move the replay on, so a hidden tab never gets further than the next shot. */
    function shot() {
      catchUp();
      var rest = reel.lesson ? LESSON_REST_SECONDS : REST_SECONDS;
      if (reel.footage && time > reel.footage.result.seconds + rest) seek(reel.index + (reel.lesson ? 0 : 1));
      if (told !== moment()) publish();
      if (!reel.footage) return null;
      var drawn = Bande.pen.clamp(1 + (time + 2 * Bande.scene.STRIKE_SECONDS) / DRAW_SECONDS);
      return {
        playback: reel.footage,
        stroke: amend(stroke(), { power: stroke().power * drawn * (2 - drawn) }),
        time: time,
        still: !reel.playing
      };
    }

    /** @type {Reel} */
    var reel = {
      index: 0,
      playing: false,
      speed: 1,
      footage: null,
      lesson: null,
      seek: seek,
      refresh: publish,
      watch: function () {
        var better = review.better(reel.index);
        if (!better || reel.lesson) return;
        seek(reel.index);
        reel.lesson = better;
        reel.footage = better.playback;
        reel.play(true);
      },
      source: function (listener) {
        tell = listener.onStatus;
        return {
          shot: shot,
          act: function (action, body, done) {
            if (done) done(null);
          },
          now: function () {
            return record.at;
          }
        };
      },
      play: function (on) {
        catchUp();
        reel.playing = on;
        if (reel.index === count && on) seek(0);
        else publish();
      },
      setSpeed: function (speed) {
        catchUp();
        reel.speed = speed;
        publish();
      },
      back: function () {
        seek(reel.index - (dropped() < 0 && !reel.lesson ? 1 : 0));
      }
    };
    return reel;
  }

  return { create: create };
})();
