/** What a screen reader is told: one sentence or so a turn, and the aim in words. */
Bande.speech = (function () {
  "use strict";

  var t = Bande.page.t;
  var told = "", warned = "";

  /** @param {string} words */
  function say(words) {
    // A new node, so that the same words are read again when they are news again.
    Bande.dom.fill(Bande.dom.byId("spoken"), [Bande.dom.make("span", "", [words])]);
  }

  /** As it lies on the screen. @param {number} pocket */
  function ring(pocket) {
    var rows = [t("top"), t("middle"), t("bottom")], columns = [t("left"), t("middle"), t("right")];
    var along = [0, 2, 1][pocket % 3], across = pocket < 3 ? 0 : 2, turned = Bande.stage.isTurned();
    return t("The 8 goes {row} {column}.", {
      row: rows[turned ? 2 - along : across],
      column: columns[turned ? across : along]
    });
  }

  /** @type {(aim: Aim, degrees: number) => string} */
  function describe(aim, degrees) {
    var status = aim.status, ghost = aim.ghost;
    if (!status) return "";
    if (aim.problem) return Bande.words.problem(aim.problem);
    var spot = ghost && Bande.words.spot(status, ghost);
    if (spot) return t("Cue ball at {x}, {y}", { x: spot[0], y: spot[1] });
    var line = Bande.guide.line(status, aim.stroke, aim.pushOut), target = line.preview.target;
    return [
      Bande.page.number(Math.round(degrees * 100) / 100) + "°.",
      target === null ? t("Hits no ball.") : t("Hits the {ball}.", { ball: status.discipline === "carom" ? Bande.words.colour(target) : target }),
      line.legalTarget ? "" : t("That is a foul."),
      aim.pocket === null ? "" : ring(aim.pocket)
    ].filter(Boolean).join(" ");
  }

  /**
   * Speaks when the balls have come to rest or the turn has passed, and once more when time runs short.
   * @type {(view: TableView, headline: string, urgent: boolean) => void}
   */
  function report(view, headline, urgent) {
    var status = view.status, shooter = Bande.groups.shooter(status), mine = status.turn !== null && status.turn === status.you;
    var moment = [status.state, status.game, status.next_shot, status.round, status.turn, headline].join();
    if (status.phase === "rolling") return;
    if (moment === told) {
      if (!urgent || !mine || warned === moment) return;
      warned = moment;
      return say(t("Time is running out."));
    }
    told = moment;
    var group = shooter && shooter.group, pocket = (shooter || status).eight_pocket;
    say([
      view.potted.length ? t("Potted: {balls}.", { balls: view.potted.join(", ") }) : "",
      status.discipline === "carom" ? Bande.words.score(status) + "." : "",
      headline.replace(/[^.!]$/, "$&."),
      shooter && status.ball_in_hand ? t("{name} has ball in hand.", { name: shooter.login }) : "",
      (group || Bande.discipline(status).marks) && mine ? t("To pot: {balls}.", { balls: Bande.groups.targets(status).join(", ") }) : "",
      typeof pocket === "number" && status.rules !== "standard" ? ring(pocket) : ""
    ].filter(Boolean).join(" "));
  }

  return { say: say, describe: describe, report: report };
})();
