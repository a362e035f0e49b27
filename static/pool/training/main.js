/** Starts the page of a drill or a daily shot, and gives its buttons their jobs. */
(function () {
  "use strict";

  var t = Bande.page.t, byId = Bande.dom.byId;
  var FINGER_PIXELS = 30, WAITING = t("Waiting for the hall…");
  /** @type {TrainingTask} */
  var task = Bande.page.settings.page;
  var attempt = Bande.attempt.create(task);
  /** The first stroke of the player's last try. @type {Stroke | null} */
  var tried = null;
  /** @type {Aim} */
  var aim;

  /** @param {PoolStatus} status */
  function goal(status) {
    return task.goals[attempt.strokes.length - (status.phase === "aim" ? 0 : 1)] || task.goals[0];
  }

  /** @param {TableView} view @returns {TableCaption} */
  function caption(view) {
    var status = view.status, headline = goal(status).text, ended = Bande.trainingResult.words(task, attempt);
    if (status.phase === "rolling") return { headline: headline, advice: "" };
    if (ended) return { headline: ended.title, advice: "", hindrance: ended.text || ended.title };
    if (attempt.waiting) return { headline: headline, advice: WAITING, hindrance: WAITING };
    if (attempt.showing && task.solution) {
      return { headline: headline, advice: Bande.trainingResult.described(task.solution[attempt.strokes.length]) };
    }
    if (!tried || attempt.strokes.length || aim.stroke.power) return { headline: headline };
    return { headline: headline, advice: t("Last time: power {percent} %", { percent: Math.round(tried.power * 100) }) };
  }

  /** @param {RoomParts} parts */
  function attach(parts) {
    aim = parts.aim;
    var table = Bande.equipment.tableOf(task.table);
    var demonstrate = Bande.demonstration.attach(attempt, task.solution || [], aim);
    /** @type {MouseEvent | null} */
    var pressed = null;

    /** A new try begins with the last one's aim and hit point, to be improved on. @param {boolean} showing */
    function begin(showing) {
      if (attempt.refusal) return location.reload();
      if (!attempt.showing) tried = attempt.strokes[0] || tried;
      parts.pointer.forget();
      parts.flow.skip();
      attempt.begin(showing);
      aim.spin(tried ? tried.spin_x : 0, tried ? tried.spin_y : 0);
      if (!tried) return;
      aim.point(tried.dx, tried.dy);
      aim.lock(true);
    }

    /** @param {string} id @param {() => void} job */
    function button(id, job) {
      var element = document.getElementById(id);
      if (!element) return;
      element.addEventListener("click", function (event) {
        pressed = event;
        job();
        // Otherwise Enter, meant for the next shot, would press it again.
        byId(id).blur();
      });
    }

    /** Whoever reaches for the controls takes over from the demonstration. @param {Event} event */
    function takeOver(event) {
      var isControl = /** @type {Element} */ (event.target).closest("#table, .strip, .hit-point");
      if (!attempt.showing || !aim.status || (event.type === "pointerdown" && !isControl)) return;
      begin(false);
    }

    button("again", begin.bind(null, false));
    button("show", begin.bind(null, true));
    addEventListener("pointerdown", function (event) {
      // The second half of a double tap finds the table where the button was, and would spoil the aim.
      var isEcho = pressed && event.timeStamp - pressed.timeStamp < Bande.taps.REST_MS &&
        Bande.pen.distance([event.clientX, event.clientY], [pressed.clientX, pressed.clientY]) < FINGER_PIXELS;
      if (isEcho) event.stopPropagation();
      else takeOver(event);
    }, true);
    addEventListener("keydown", function (event) {
      var isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !document.querySelector("dialog[open]");
      if (isPlain && (event.key || "").toLowerCase() === "r") begin(false);
      else if (/^(Enter|Escape| |Arrow.*)$/.test(event.key)) takeOver(event);
    }, true);
    // The card lies on the stage, whose presses are strokes.
    byId("result").addEventListener("pointerdown", function (event) {
      event.stopPropagation();
    });
    if (document.getElementById("solvers")) {
      Bande.dom.dialogOf("solvers");
      byId("onward").onclick = byId("solvers").onclick;
    }

    /** @param {TableView} view */
    return function (view) {
      demonstrate();
      Bande.trainingResult.show(task, attempt, parts.scene, view.status);
      if (view.status.phase !== "rolling") Bande.trainingStanding.show(attempt.standing);
      // After the table's next frame, which may change its size.
      requestAnimationFrame(Bande.goalMarks.show.bind(null, parts.scene, table, goal(view.status)));
    };
  }

  Bande.room.start(attempt.source, attach, caption);
  attempt.begin(false);
})();
