/** The info line: what is going on, what to do about it, and the turn's clock. */
Bande.info = (function () {
  "use strict";

  var t = Bande.page.t;
  var URGENT_SECONDS = 8;

  /** @param {PoolStatus} status */
  function headline(status) {
    var shooter = Bande.groups.shooter(status), mine = status.turn === status.you;
    if (status.state === "waiting") return t("Waiting for a player");
    if (status.state === "ready") return t("Ready to play");
    if (status.foul) return Bande.words.foul(status.foul.reason);
    if (!shooter) return t("Game over");
    if (status.phase === "rolling") return t("The balls are rolling…");
    if (status.behind_line) return mine ? t("Your break") : t("{name} breaks", { name: shooter.login });
    return mine ? t("Your turn") : t("{name}’s turn", { name: shooter.login });
  }

  /** @param {PoolStatus} status @param {Aim} aim @param {boolean} touching */
  function advice(status, aim, touching) {
    if (aim.problem) return Bande.words.problem(aim.problem);
    if (aim.carrying) {
      return touching ? t("Ball in hand: drag it, and lift to place it.") :
        t("Ball in hand: click to place it.");
    }
    if (aim.stroke.power) {
      return t("Power {percent} % · let go to shoot", { percent: Math.round(aim.stroke.power * 100) });
    }
    if (status.ball_in_hand) {
      return touching ? t("Drag the cue ball, or pull back anywhere to shoot.") :
        t("Drag the cue ball to move it, or aim, hold and pull back.");
    }
    if (Bande.groups.targets(status)[0] === 8) return t("Pot the 8 in the pocket with the gold ring.");
    return touching ? t("Pull back anywhere on the table, then let go.") :
      t("Aim, hold and pull back, then let go.");
  }

  /** @param {PoolStatus} status */
  function remark(status) {
    var shooter = Bande.groups.shooter(status);
    if (shooter && status.ball_in_hand && !status.behind_line) {
      return t("{name} has ball in hand.", { name: shooter.login });
    }
    if (!shooter) return "";
    if (status.you === null) return t("You are watching.");
    var helped = shooter.calculator && status.phase === "aim";
    return helped ? t("{name} sees the chance of potting.", { name: shooter.login }) : "";
  }

  /** @param {TableView} view */
  function clock(view) {
    var deadline = view.status.deadline, whole = view.status.turn_time, bar = document.getElementById("time-bar");
    var left = deadline === null ? whole : Math.min(whole, Math.max(0, deadline - view.now));
    Bande.parts.show("time-bar", deadline !== null);
    Bande.parts.text("seconds", deadline === null ? "" : String(Math.ceil(left)));
    if (bar) bar.style.transform = "scaleX(" + left / whole + ")";
    return deadline !== null && left < Math.min(URGENT_SECONDS, whole / 2);
  }

  /** @param {TableView} view @param {Aim} aim @param {boolean} touching */
  function render(view, aim, touching) {
    var status = view.status, mark = Bande.parts.mark;
    Bande.parts.text("headline", headline(status));
    Bande.parts.text("advice", aim.status ? advice(status, aim, touching) : remark(status));
    mark("info", "mine", Boolean(aim.status));
    mark("info", "foul", Boolean(status.foul) && status.state !== "waiting" && status.state !== "ready");
    mark("info", "illegal", Boolean(aim.problem));
    mark("info", "urgent", clock(view));
  }

  return { render: render };
})();
