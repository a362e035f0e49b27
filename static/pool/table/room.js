/** Wires a table together, whoever runs the game. */
Bande.room = (function () {
  "use strict";

  var TICK_MS = 250;

  /**
   * @param {TableSource} source
   * @param {(parts: RoomParts) => (view: TableView) => void} attach Sets up what only this page has, and
   *   returns what shows it. That is called after every change and four times a second.
   */
  function start(source, attach) {
    var byId = Bande.dom.byId;
    var scene = Bande.scene.create(/** @type {HTMLCanvasElement} */ (byId("table")));
    var flow = Bande.flow.create(source, update);
    var aim = Bande.aiming.create(flow, update);
    var pointer = Bande.pointer.attach(byId("stage"), scene, aim);
    var redraw = Bande.stage.create(scene, flow, aim);
    var showSpin = document.getElementById("spin") && Bande.spin.attach(aim);
    var showOwn = attach({ flow: flow, aim: aim, scene: scene });

    /** All that counts down; the table itself is left alone. */
    function tick() {
      var view = flow.view();
      if (!view) return;
      Bande.scoreboard.render(view);
      Bande.info.render(view, aim, pointer.touching());
      showOwn(view);
    }

    function update() {
      var view = flow.view();
      if (!view) return;
      if (aim.follow(view.closed ? null : view.status)) pointer.forget();
      byId("stage").classList.toggle("aiming", Boolean(aim.status));
      byId("stage").classList.toggle("carrying", aim.carrying);
      if (showSpin) showSpin();
      tick();
      redraw();
    }

    var rules = document.getElementById("rules");
    if (rules) rules.addEventListener("click", function () {
      /** @type {HTMLDialogElement} */ (byId("rules-dialog")).showModal();
    });
    addEventListener("resize", update);
    setInterval(tick, TICK_MS);
  }

  return { start: start };
})();
