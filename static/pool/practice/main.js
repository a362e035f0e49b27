/** Starts the practice table, and gives its buttons and keys their jobs. */
(function () {
  "use strict";

  var settings = Bande.page.settings, byId = Bande.dom.byId;
  /** @type {{table: PoolStatus, racks: Balls[], name: string}} */
  var page = settings.page;
  var practice = Bande.practice.create(Bande.amend(page.table, { name: page.name }), page.racks);
  /** @type {Record<string, string>} */
  var KEYS = { b: "move", u: "undo", r: "rack" };

  /** @param {RoomParts} parts */
  function attach(parts) {
    var moverKey = Bande.mover.attach(practice, parts.scene, parts.pointer);
    /** None of them waits for rolling balls. @type {Record<string, () => void>} */
    var commands = {
      move: function () {
        practice.arrange(!practice.arranging);
      },
      undo: function () {
        if (practice.held) practice.letGo();
        else if (practice.steps.canUndo()) practice.undo();
        else Bande.dom.toast(Bande.page.t("There is nothing to undo."));
      },
      rack: practice.rack
    };

    /** @param {string} name */
    function run(name) {
      parts.pointer.forget();
      parts.flow.skip();
      commands[name]();
    }

    Object.keys(commands).forEach(function (name) {
      byId(name).addEventListener("click", function (event) {
        run(name);
        // Otherwise Enter, meant for the next shot, would press the button again.
        if (event.detail) byId(name).blur();
      });
    });

    // On the way down, ahead of the room's own keys.
    addEventListener("keydown", function (event) {
      var key = (event.key || "").toLowerCase(), chord = event.ctrlKey || event.metaKey;
      var name = chord ? key === "z" && "undo" : KEYS[key];
      if (event.altKey) return;
      if (chord || !moverKey(event)) {
        if (practice.arranging && key === "escape") name = "move";
        if (!name) return;
        // eslint-disable-next-line es-x/no-string-prototype-repeat
        if (!event.repeat || name === "undo") run(name);
        if (name === "move" && practice.arranging) byId("ball-0").focus();
      }
      event.preventDefault();
      event.stopPropagation();
    }, true);

    return Bande.practiceBoard.attach(practice, parts.scene);
  }

  byId("computer").addEventListener("click", function () {
    Bande.link.enter("/api/pool/computer", { level: 1, discipline: page.table.discipline, equipment: page.table.equipment }, function (table) {
      location.assign(settings.root + "/pool/" + table.id);
    });
  });

  Bande.room.start(practice.source, attach, function (view) {
    return Bande.practiceBoard.caption(practice, view.status);
  });
  practice.publish();
})();
