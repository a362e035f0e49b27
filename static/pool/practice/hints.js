/** Asks the coach for the best shot, shows it, plays it for the player to watch, and says how their own try went. */
Bande.hints = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom;
  /** How long the balls stay where the coach's shot has left them. */
  var LINGER_MS = 900;

  /** Null where one shot cannot tell. @type {(lesson: Lesson, result: ShotResult, table: PoolStatus) => boolean | null} */
  function succeeded(lesson, result, table) {
    var advice = lesson.advice;
    if (advice.intent === "pot") return Boolean(result.balls[0]) && !result.balls[Number(advice.ball)];
    if (advice.intent !== "point") return null;
    var contacts = result.contacts || [], second = contacts.map(function (met) {
      return met >= 0 && met !== result.first_hit;
    }).indexOf(true);
    return second >= 0 && contacts.slice(0, second).filter(function (met) { return met < 0; }).length >= table.cushions;
  }

  /** @param {Practice} practice @param {HintBook} book */
  function create(practice, book) {
    var steps = practice.steps, asking = false, returning = 0;

    function isAwaited() {
      return book.isOpen(steps.current()) && !book.knows(steps.current());
    }

    /** One question at a time. The next position's waits for this one's reply. */
    function ask() {
      var step = steps.current();
      if (asking || !isAwaited()) return;
      asking = true;
      Bande.askCoach("/api/pool/hint", book.question(step), function () {
        return book.isOpen(step) && isAwaited();
      }, function (reply) {
        asking = false;
        if (reply && !reply.error) book.note(step, reply);
        else if (book.isOpen(step)) {
          if (reply && isAwaited()) dom.toast(reply.message);
          book.open(null);
        }
        refresh();
        ask();
      });
    }

    function refresh() {
      if (!practice.watching) practice.publish();
    }

    function toggle() {
      var step = steps.current();
      if (step.potted.length === step.balls.length - 1) return dom.toast(t("The table is empty"));
      // A second tap changes nothing while the coach thinks, nor presses what was under the closed hint.
      var closing = book.lesson(step) && !practice.arranging;
      if (closing) Bande.taps.rest(dom.byId("move"));
      book.open(closing ? null : step);
      if (practice.arranging) practice.arrange(false);
      ask();
      refresh();
    }

    function watch() {
      var lesson = book.lesson(steps.current());
      if (lesson) practice.watch(lesson);
    }

    /** @param {PracticeStep} step @param {NonNullable<PracticePage["source"]>} source */
    function fetchBetter(step, source) {
      Bande.askCoach("/api/pool/games/" + source.game + "/review", null, function () {
        return !book.knows(step);
      }, function (review) {
        var rated = review && !review.error && review.shots[source.shot - 1];
        if (!rated || !rated.better || book.knows(step)) return;
        book.note(step, rated.better);
        if (!book.isOpen(steps.current())) book.open(step);
        refresh();
      });
    }

    /** @param {boolean} isCleared Then the table's own cheer is the better praise. @returns {TableCaption | null} */
    function verdict(isCleared) {
      var played = practice.played && practice.played.after === steps.current() ? practice.played : null;
      if (played && Bande.freePlay.isWrongPocket(played.before, played.result)) {
        return { headline: t("Wrong pocket. Undo to try again.") };
      }
      if (isCleared) return null;
      var lesson = played && book.lesson(played.before);
      var made = played && lesson ? succeeded(lesson, played.result, practice.status) : null;
      if (made === null) return null;
      return made ? { headline: t("That’s it. Well played!") } : { headline: t("Not quite. Undo to try again.") };
    }

    /** @param {PoolStatus} status @returns {TableCaption | null} */
    function caption(status) {
      var lesson = book.lesson(steps.current());
      if (practice.arranging || (status.phase === "rolling" && (status.run || !practice.watching))) return null;
      if (isAwaited()) return { headline: t("The coach is thinking…") };
      if (!lesson) return verdict(status.state === "finished");
      return { headline: lesson.advice.reason, advice: "", hindrance: t("Wait until the balls rest.") };
    }

    /** @param {TableFlow} flow */
    function attach(flow) {
      var wasShown = false;

      function putBack() {
        flow.skip();
        practice.letGo();
      }

      /** @param {TableView} view */
      return function (view) {
        var rolling = view.status.phase === "rolling", lesson = !practice.arranging && book.lesson(steps.current());
        var isOver = practice.watching && !rolling, focus = document.activeElement;
        if (isOver && !returning) returning = setTimeout(putBack, LINGER_MS);
        if (!isOver) clearTimeout(returning);
        if (!isOver) returning = 0;
        dom.mark("room", "advising", lesson);
        dom.mark("ask", "thinking", isAwaited());
        if (lesson) Bande.lesson.showStroke("advised", lesson.advice.stroke);
        if (lesson) dom.text("advised-chance", Bande.lesson.percent(lesson.advice.chance));
        if (wasShown === Boolean(lesson)) return;
        wasShown = !wasShown;
        // Other buttons have come under the finger, or in place of the one that had the focus.
        if (lesson) Bande.taps.rest(dom.byId("advised-bar"));
        if (focus && focus.closest(".practice-bar")) dom.byId(lesson ? "watch" : "ask").focus();
      };
    }

    return { toggle: toggle, watch: watch, fetchBetter: fetchBetter, caption: caption, attach: attach };
  }

  return { create: create };
})();
