/** What the practice page shows round the table: its words, the counter, the buttons and the row of balls. */
Bande.practiceBoard = (function () {
  "use strict";

  var t = Bande.page.t, byId = Bande.dom.byId;
  var GROUP_SIZE = 7;

  /** @param {PlacementProblem} reason */
  function problem(reason) {
    return reason === "off_cloth" ? t("The ball must lie on the cloth.") : Bande.words.problem(reason);
  }

  /** @param {Practice} practice @param {number} ball */
  function name(practice, ball) {
    if (!practice.table.pockets.length) return Bande.words.colour(ball);
    return ball ? t("Ball {number}", { number: ball }) : t("Cue ball");
  }

  /** @param {Practice} practice @returns {TableCaption} */
  function arranging(practice) {
    var held = practice.held, touch = matchMedia("(pointer: coarse)").matches;
    var hindrance = t("Press Done to shoot again.");
    if (!held) {
      return {
        headline: t("Moving balls"),
        advice: t("Drag any ball, or choose one from the row."),
        hindrance: hindrance
      };
    }
    var how = touch ? t("Drag it, or tap its new spot.") :
      t("Click its new spot, or use the arrow keys and Enter. Delete takes it off.");
    if (held.problem) how = problem(held.problem);
    return {
      headline: t("In hand: {ball}", { ball: name(practice, held.ball) }),
      advice: practice.overPocket() ? t("Here it goes off the table.") : how,
      hindrance: hindrance
    };
  }

  /** @param {Practice} practice @param {PoolStatus} status @returns {TableCaption} */
  function caption(practice, status) {
    if (status.phase === "rolling") return { headline: status.run ? status.run.words : t("The balls are rolling…") };
    if (practice.arranging) return arranging(practice);
    if (status.state === "finished") {
      var cheer = status.shots === 1 ? t("Cleared in one shot. Well played!") :
        t("Cleared in {shots} shots. Well played!", { shots: status.shots });
      var onward = t("Rack again, or take on the computer.");
      return { headline: status.shots ? cheer : t("The table is empty"), advice: onward, hindrance: onward };
    }
    if (status.behind_line && status.breaking) return { headline: t("Your break") };
    if (status.discipline === "carom") return { headline: Bande.carom.title(status) };
    if (typeof status.eight_pocket === "number") {
      return { headline: t("Only the 8 is left"), advice: t("Pot the 8 in the pocket with the gold ring.") };
    }
    var own = status.targets;
    if (own && own.length <= GROUP_SIZE) return { headline: t("Your balls: {balls}", { balls: own.join(", ") }) };
    var left = status.balls.length - 1 - status.pocketed.length;
    return { headline: left === 1 ? t("One ball to go") : t("{count} balls to go", { count: left }) };
  }

  /** @param {Practice} practice @param {Scene} scene */
  function attach(practice, scene) {
    var dom = Bande.dom, ring = byId("held");

    function showPicker() {
      Bande.ballRow.fill("picker", [], function (icon) {
        return practice.steps.current().balls.map(function (at, ball) {
          var button = Bande.dom.make("button", "", [icon(ball, !practice.table.pockets.length)]);
          button.id = "ball-" + ball;
          button.setAttribute("value", String(ball));
          return button;
        });
      });
      practice.steps.current().balls.forEach(function (at, ball) {
        var button = byId("ball-" + ball);
        var label = at ? name(practice, ball) : t("{ball}, potted", { ball: name(practice, ball) });
        dom.mark(button.id, "down", !at);
        if (button.title !== label) button.setAttribute("aria-label", (button.title = label));
        button.setAttribute("aria-pressed", String(Boolean(practice.held && practice.held.ball === ball)));
      });
    }

    /** @param {Point} at */
    function showRing(at) {
      var box = byId("stage").getBoundingClientRect(), centre = scene.toClient(at);
      ring.style.setProperty("--size", scene.toClientLength(practice.table.diameter) + "px");
      ring.style.translate = centre[0] - box.left + "px " + (centre[1] - box.top) + "px";
    }

    /** @param {TableView} view */
    return function (view) {
      var held = practice.held, illegal = held && held.problem && !practice.overPocket();
      dom.text("shot-count", Bande.page.number(view.status.shots));
      dom.mark("room", "arranging", practice.arranging);
      dom.mark("room", "holding", held);
      dom.mark("room", "refusing", illegal);
      dom.mark("rack", "primary", view.status.state === "finished");
      dom.mark("move", "primary", practice.arranging);
      byId("undo").setAttribute("aria-disabled", String(!held && !practice.steps.canUndo()));
      dom.show("held", Boolean(held));
      if (practice.arranging) showPicker();
      if (held) showRing(held.at);
    };
  }

  return { attach: attach, caption: caption, problem: problem };
})();
