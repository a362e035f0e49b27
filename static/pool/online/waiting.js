/** What the card offers someone who sits alone: other ways to a game. */
Bande.waiting = (function () {
  "use strict";

  var byId = Bande.dom.byId, root = Bande.page.settings.root;

  /** @returns {(status: PoolStatus, alone: boolean) => void} */
  function attach() {
    var tableId = 0, game = { discipline: "", equipment: "" };

    /** @param {string} action @param {object} body */
    function move(action, body) {
      Bande.link.enter("/api/pool/" + action, body, function (reply) {
        var go = location.assign.bind(location, root + "/pool/" + reply.id);
        // The server would hold this seat, and whoever came would sit down opposite nobody.
        if (reply.kind === "computer") Bande.link.request("/api/pool/" + tableId + "/leave", {}, go);
        else go();
      });
    }

    byId("invite-friend").onclick = function () {
      move("invite", { table: tableId });
    };
    [1, 2, 3].forEach(function (level) {
      byId("computer-" + level).onclick = function () {
        move("computer", { level: level, discipline: game.discipline, equipment: game.equipment });
      };
    });

    return function (status, alone) {
      tableId = status.id;
      game = status.next_game;
      Bande.dom.show("meanwhile", alone && status.kind === "public");
    };
  }

  return { attach: attach };
})();
