/** A pairing in words: its round, its sides and how it stands. */
Bande.pairingWords = (function () {
  "use strict";

  var t = Bande.page.t, called = Bande.page.called;
  /** @type {BracketTree} */
  var tree = { winners: [], losers: [], shown: {} };

  /** @param {TournamentStatus} status */
  function learn(status) {
    if (Bande.tournament.isKnockout) tree = Bande.bracketTree.of(status);
  }

  /** @param {Pairing} pairing */
  function round(pairing) {
    var shown = tree.shown[pairing.number];
    return shown ? shown.round : t("Round {round}", { round: pairing.round });
  }

  /** A round robin's bye counts nothing. @param {Pairing} pairing */
  function isRest(pairing) {
    return Bande.tournament.status().format === "round_robin" && pairing.entrants.indexOf(null) >= 0;
  }

  /** Who plays on one side, or where they will come from. @param {Pairing} pairing @param {number} index */
  function side(pairing, index) {
    var shown = tree.shown[pairing.number], source = shown && shown.sources[index], login = pairing.players[index];
    if (pairing.entrants[index] !== null) return called(login || "");
    if (!source || pairing.state === "finished") return isRest(pairing) ? t("No game") : t("Bye");
    var game = { game: tree.shown[source.pairing].label };
    return source.takes === "winner" ? t("Winner of {game}", game) : t("Loser of {game}", game);
  }

  /** What stands beside a name. @param {Pairing} pairing @param {number} index */
  function mark(pairing, index) {
    var scored = pairing.score[0] + pairing.score[1] > 0;
    if (pairing.state === "playing") return scored ? String(pairing.score[index]) : "";
    if (pairing.state !== "finished" || pairing.entrants[index] === null || isRest(pairing)) return "";
    if (pairing.ending === "played" && scored) return String(pairing.score[index]);
    if (pairing.won_by !== null) return pairing.won_by === index ? "✓" : "–";
    return isDraw(pairing) ? "½" : "–";
  }

  /** @param {Pairing} pairing */
  function isDraw(pairing) {
    return pairing.won_by === null && ["played", "missed", "decided"].indexOf(pairing.ending || "") >= 0;
  }

  /** @param {Pairing} pairing */
  function result(pairing) {
    var won = pairing.won_by, names = won === null ? undefined : { name: side(pairing, won), other: side(pairing, 1 - won) };
    return {
      played: names ? t("{name} won.", names) : t("A draw."),
      bye: names ? t("{name} had no opponent.", names) : t("Nobody was left to play."),
      forfeit: t("{name} won, since {other} did not come.", names),
      nobody: t("Neither came, so both lost."),
      missed: names ? t("They were never ready at once. {name} was ready first and goes on.", names) : t("They were never ready at once, so it is a draw."),
      left: names ? t("{name} won, since {other} has left the tournament.", names) : t("Both have left the tournament."),
      decided: names ? t("Decided for {name} without a game.", names) : t("Decided as a draw without a game."),
      seed: t("Every game was drawn, so {name} goes on as the better seed.", names)
    }[pairing.ending || "bye"];
  }

  /** @param {Pairing} pairing */
  function state(pairing) {
    if (pairing.state === "finished") return result(pairing);
    if (Bande.tournament.status().state === "cancelled") return t("Not played.");
    if (pairing.state !== "due") return pairing.state === "playing" ? t("Playing now.") : t("Not due yet.");
    var ready = pairing.ready.indexOf(true);
    return ready < 0 ? t("Waiting for both players.") : t("{name} is ready.", { name: side(pairing, ready) });
  }

  return { learn: learn, round: round, side: side, mark: mark, state: state, isDraw: isDraw, isRest: isRest, tree: function () { return tree; } };
})();
