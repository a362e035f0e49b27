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

  /** Says on a game's picture who is playing it. @param {string} game @param {Crowd} crowd */
  function showCrowd(game, crowd) {
    var t = Bande.page.t, make = Bande.dom.make, others = crowd.playing - crowd.names.length;
    Bande.dom.rebuild("playing-" + game, crowd, function () {
      if (!crowd.playing) return [];
      var names = crowd.names.join(", ") + (others ? " +" + others : "");
      return [make("span", "name", crowd.names.length ?
        [make("span", "unseen", [t("Playing:"), " "]), make("b", "", [names])] :
        [make("b", "", [t("{count} playing now", { count: others })])])];
    });
  }

  return { follow: follow, showCrowd: showCrowd };
})();
