/** Polls the lobby and hands each game its part of the listing. */
Bande.lobby = (function () {
  "use strict";

  /** @type {{[game: string]: (listing: any) => void}} */
  var sections = {};

  document.addEventListener("DOMContentLoaded", function () {
    Bande.link.open({
      base: "/api/lobby/",
      /** @param {Versioned & {games: {[game: string]: any}}} status */
      onStatus: function (status) {
        Object.keys(sections).forEach(function (game) {
          sections[game](status.games[game]);
        });
      }
    });
  });

  /** @param {string} game @param {(listing: any) => void} show Gets that game's part of every new listing. */
  function follow(game, show) {
    sections[game] = show;
  }

  /** @param {Crowd} crowd */
  function describe(crowd) {
    var t = Bande.page.t, others = crowd.playing - crowd.names.length;
    if (!crowd.names.length) return t("{count} playing now", { count: others });
    return t("Playing: {names}", { names: crowd.names.join(", ") + (others ? " +" + others : "") });
  }

  /** Says on a game's card who is playing it. @param {string} game @param {Crowd} crowd */
  function showCrowd(game, crowd) {
    var line = "playing-" + game;
    Bande.dom.text(line, crowd.playing ? describe(crowd) : String(Bande.dom.byId(line).dataset.pitch));
    Bande.dom.mark(line, "busy", crowd.playing);
  }

  return { follow: follow, showCrowd: showCrowd };
})();
