/** Who is playing each game, and the viewer's own rooms. */
(function () {
  "use strict";

  var t = Bande.page.t, make = Bande.dom.make, settings = Bande.page.settings;
  /** A move does not change the lobby's feed, so the list is asked for by itself. */
  var REFRESH_MS = 8000;
  var shown = "";

  /** @param {OwnRoom} room */
  function urgency(room) {
    return room.your_turn ? 0 : { playing: 1, waiting: 2, finished: 3 }[room.state];
  }

  /** @param {OwnRoom} room */
  function entry(room) {
    var card = Bande.dom.byId("game-" + room.game);
    var states = [t("Your turn"), t("Their turn"), t("Waiting for an opponent"), t("Game over")];
    if (room.game === "kniffel") states[2] = t("Waiting to start");
    var link = make("a", room.your_turn ? "card due" : "card", [
      card.getElementsByTagName("img")[0].cloneNode(),
      make("b", "", [card.getElementsByTagName("h3")[0].textContent, room.opponent && " · " + room.opponent]),
      make("span", "muted", [states[urgency(room)]])
    ]);
    link.setAttribute("href", settings.root + "/rooms/" + room.code);
    return make("li", "", [link]);
  }

  function refresh() {
    if (document.hidden) return;
    Bande.link.request("/api/rooms/mine", null, function (reply) {
      if (reply.error || JSON.stringify(reply.rooms) === shown) return;
      shown = JSON.stringify(reply.rooms);
      /** @type {OwnRoom[]} */
      var rooms = reply.rooms;
      rooms.sort(function (a, b) {
        return urgency(a) - urgency(b);
      });
      Bande.dom.fill(Bande.dom.byId("your-rooms"), rooms.map(entry));
      Bande.dom.show("your-games", rooms.length > 0);
    });
  }

  /** @param {{[game: string]: {playing: number}}} games */
  Bande.lobby.sections.rooms = function (games) {
    Object.keys(games).forEach(function (game) {
      Bande.lobby.count(game, games[game].playing);
    });
  };
  addEventListener("pageshow", refresh);
  document.addEventListener("visibilitychange", refresh);
  setInterval(function () {
    if (shown !== "[]") refresh();
  }, REFRESH_MS);
})();
