/** What the organiser, the admin or the hall has done to the tournament, newest first. */
Bande.tournamentLog = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom, called = Bande.page.called;

  /** @param {TournamentAct} entry */
  function words(entry) {
    var facts = {
      by: entry.by_admin ? t("The admin") : entry.by ? called(entry.by) : t("The hall"),
      players: entry.players.map(called).join(" – "),
      winner: called(entry.winner || ""),
      time: Bande.tournamentParts.span(entry.minutes)
    };
    return {
      started: t("{by} started the tournament.", facts),
      removed: t("{by} removed {players}.", facts),
      extended: entry.players.length ? t("{by} gave {players} {time} more.", facts) : t("{by} gave every game that was due {time} more.", facts),
      decided: entry.winner ? t("{by} decided {players} for {winner}.", facts) : t("{by} decided {players} as a draw.", facts),
      cancelled: t("{by} cancelled the tournament.", facts),
      paused: t("Paused, since the hall was down for a while."),
      resumed: t("{by} let the tournament go on.", facts),
      too_few: t("Cancelled: there were too few players at the start."),
      lapsed: t("Cancelled: it was never started."),
      nobody_came: t("Cancelled: nobody came to play.")
    }[entry.act];
  }

  /** @param {TournamentStatus} status */
  function show(status) {
    dom.show("log", status.log.length > 0);
    dom.rebuild("acts", status.log, function () {
      return status.log.map(function (entry) {
        return dom.make("li", "", [words(entry), dom.make("small", "muted", [Bande.localTime.format(entry.at)])]);
      }).reverse();
    });
  }

  return { show: show };
})();
