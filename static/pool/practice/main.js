/** Starts the practice table, and gives its buttons and keys their jobs. */
(function () {
  "use strict";

  var settings = Bande.page.settings, byId = Bande.dom.byId;
  /** @type {PracticePage} */
  var page = settings.page;
  var book = Bande.hintBook.create(page.table), practice = Bande.practice.create(page, book);
  var hints = Bande.hints.create(practice, book);
  /** @type {Record<string, string>} */
  var KEYS = { b: "move", u: "undo", r: "rack", h: "ask" };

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
      rack: practice.rack,
      ask: hints.toggle,
      "hide-advice": hints.toggle,
      watch: hints.watch,
      "set-cue": function () {
        Bande.hintedCue.set(practice, book, parts);
      }
    };

    /** @param {string} name */
    function run(name) {
      parts.pointer.forget();
      parts.flow.skip();
      if (practice.watching) practice.letGo();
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
      if (event.altKey || /** @type {Element} */ (event.target).closest("dialog")) return;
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

    var shows = [
      Bande.practiceBoard.attach(practice, parts.scene), hints.attach(parts.flow), Bande.hintedCue.attach(practice, book, parts)
    ];
    return function (/** @type {TableView} */ view) {
      shows.forEach(function (show) {
        show(view);
      });
    };
  }

  byId("computer").addEventListener("click", function () {
    Bande.link.enter("/api/pool/computer", { level: 1, discipline: page.table.discipline, equipment: page.table.equipment }, function (table) {
      location.assign(settings.root + "/pool/" + table.id);
    });
  });

  Bande.room.start(practice.source, attach, function (view) {
    return hints.caption(view.status) || Bande.practiceBoard.caption(practice, view.status);
  });
  Bande.sharing.attach(practice);
  practice.publish();
  if (page.position && page.source) hints.fetchBetter(Bande.freePlay.linked(page.position), page.source);
})();
