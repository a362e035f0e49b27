/** The named games, live. */
Bande.kniffelList = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom, make = dom.make;

  /** @param {KniffelListing} game @param {(title: string) => void} join */
  function entry(game, join) {
    var dots = make("span", "seat-dots");
    for (var seat = 0; seat < game.size; seat++) dots.appendChild(make("i", seat < game.playerCount ? "taken" : ""));
    var terms = game.playerCount + "/" + game.size + " · " + (game.complete ? t("Full card") : t("Upper half"));
    var open = !game.started && game.playerCount < game.size;
    var action = open ? make("button", "button primary", [t("Join")]) :
      make("span", "label", [game.started ? t("Started") : t("Full")]);
    if (open) {
      action.id = "join-" + encodeURIComponent(game.name);
      action.setAttribute("aria-label", t("Join {game}", { game: game.name }));
      action.onclick = join.bind(null, game.name);
    }
    var names = make("p", "muted", [game.players.join(", ")]);
    var about = [make("h3", "", [game.name]), make("p", "", [dots, make("span", "", [terms])]), names];
    return make("li", "card", [make("div", "", about), action]);
  }

  /** @param {KniffelListing[]} games @param {(title: string) => void} join */
  function show(games, join) {
    dom.rebuild("games", games, function () {
      return games.slice().sort(function (a, b) {
        return Number(a.started) - Number(b.started);
      }).map(function (game) {
        return entry(game, join);
      });
    });
  }

  return { show: show };
})();
