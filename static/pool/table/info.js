/** The info line: what is going on, what to do about it, and the turn's clock. */
Bande.info = (function () {
  "use strict";

  var t = Bande.page.t;
  var URGENT_SECONDS = 8;

  /** @param {PoolStatus} status @param {number | null} winner */
  function lastGame(status, winner) {
    var player = winner !== null && status.seats[winner];
    var words = player ? t("Game to {name}", { name: Bande.page.called(player.login) }) : t("A drawn game");
    return words + " · " + Bande.words.score(status);
  }

  /** Why a race's last game ended, since the balls are racked again at once. @param {PoolStatus} status */
  function lastReason(status) {
    var logins = (status.players || []).map(function (player) { return player.login; });
    return status.last_game ? Bande.words.ending(/** @type {PoolOutcome} */ (status.last_game), logins) : "";
  }

  /** @param {PoolStatus} status */
  function headline(status) {
    var shooter = Bande.groups.shooter(status), mine = status.turn === status.you && status.kind !== "together";
    if (status.state === "waiting") return status.occasion ? t("Game over") : t("Waiting for a player");
    if (status.state === "ready") return t("Ready to play");
    if (status.foul) return Bande.words.foul(status.foul.reason, status);
    if (!shooter) return t("Game over");
    if (status.phase === "rolling") return status.run ? status.run.words : t("The balls are rolling…");
    if (status.last_game) return lastGame(status, status.last_game.winner);
    if (status.may_pass) return t("Push out");
    if (status.may_rerack) return t("The break was too weak");
    if (status.breaking && status.ball_in_hand) return mine ? t("Your break") : t("{name} breaks", { name: shooter.login });
    return mine ? t("Your turn") : t("{name}’s turn", { name: shooter.login });
  }

  /** @param {PoolStatus} status @param {Aim} aim @param {Pointer} pointer */
  function advice(status, aim, pointer) {
    var touching = pointer.touching(), power = { percent: Math.round(aim.stroke.power * 100) };
    var own = Bande.discipline(status).advice(status);
    if (aim.problem) return Bande.words.problem(aim.problem);
    if (own && aim.carrying) return own;
    if (aim.carrying) {
      return touching ? t("Ball in hand: drag it, and lift to place it.") :
        t("Ball in hand: click to place it, or use the arrows and Enter.");
    }
    if (power.percent) {
      return pointer.busy() ? t("Power {percent} % · let go, or go back to cancel", power) :
        t("Power {percent} % · Enter shoots, Esc cancels", power);
    }
    if (aim.pushOut) return t("Any shot will do.");
    if (own || status.last_game) return own || lastReason(status);
    if (status.may_push_out && touching) return t("Shoot, or push out.");
    if (aim.pocket !== null) return t("You call the ringed pocket. Or pick another.");
    if (aim.locked && !touching) return t("Aim locked: hold and pull back to shoot, or click to aim afresh.");
    if (Bande.groups.isOnTheEight(status)) return t("Pot the 8 in the pocket with the gold ring.");
    if (status.ball_in_hand && !aim.locked) {
      return touching ? t("Drag the cue ball, or aim and shoot.") :
        t("Drag the cue ball to move it, or aim, hold and pull back.");
    }
    return touching ? t("Tap to aim, fine-tune, then pull the power.") :
      t("Aim, hold and pull back, then let go. A click locks the aim.");
  }

  /** @param {PoolStatus} status */
  function remark(status) {
    var shooter = Bande.groups.shooter(status);
    if (shooter && status.ball_in_hand && !(status.behind_line && status.breaking)) {
      return t("{name} has ball in hand.", { name: shooter.login });
    }
    if (!shooter) return "";
    var own = Bande.discipline(status).remark, news = lastReason(status) || (own && own(status));
    if (news) return news;
    if (status.you === null) return t("You are watching.");
    if (shooter.kind === "computer" && status.phase === "aim") return t("The computer is thinking…");
    var helped = shooter.calculator && status.phase === "aim";
    return helped ? t("{name} sees the chance of potting.", { name: shooter.login }) : "";
  }

  /** @param {TableView} view */
  function clock(view) {
    var deadline = view.status.deadline, whole = view.status.turn_time;
    var bar = document.getElementById("time-bar");
    var left = deadline === null ? whole : Math.min(whole, Math.max(0, deadline - view.now));
    Bande.dom.show("time-bar", deadline !== null);
    Bande.dom.text("seconds", deadline === null ? "" : String(Math.ceil(left)));
    if (bar) bar.style.transform = "scaleX(" + left / whole + ")";
    return deadline !== null && left < Math.min(URGENT_SECONDS, whole / 2);
  }

  /** @type {(view: TableView, aim: Aim, pointer: Pointer, own?: TableCaption) => void} */
  function render(view, aim, pointer, own) {
    var status = view.status, mark = Bande.dom.mark, urgent = clock(view);
    var title = own ? own.headline : headline(status);
    var usual = aim.status ? advice(status, aim, pointer) : remark(status);
    Bande.dom.text("headline", title);
    Bande.dom.text("advice", own && own.advice !== undefined ? own.advice : usual);
    Bande.speech.report(view, own && own.advice ? title + ". " + own.advice : title, urgent);
    mark("info", "mine", Boolean(aim.status));
    mark("info", "foul", Boolean(status.foul) && status.state !== "waiting" && status.state !== "ready");
    mark("info", "illegal", Boolean(aim.problem));
    mark("info", "urgent", urgent);
  }

  return { render: render };
})();
