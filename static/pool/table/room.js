/** Wires a table together, whoever runs the game. */
Bande.room = (function () {
  "use strict";

  var TICK_MS = 250;

  /**
   * @param {TableSource} source
   * @param {(parts: RoomParts) => (view: TableView) => void} attach Sets up what only this page has, and
   *   returns what shows it. That is called after every change and four times a second.
   * @param {(view: TableView) => TableCaption} [caption]
   */
  function start(source, attach, caption) {
    var scene = Bande.scene.create(/** @type {HTMLCanvasElement} */ (Bande.dom.byId("table")));
    var flow = Bande.flow.create(source, update);
    var aim = Bande.aiming.create(flow, update, caption);
    var pointer = Bande.pointer.create();
    var redraw = Bande.stage.create(scene, flow, aim);
    var showControls = document.getElementById("dial") && Bande.controls.attach(scene, aim, pointer);
    var showOffer = Bande.offers.attach(flow, aim);
    var showOwn = attach({ flow: flow, aim: aim, scene: scene, pointer: pointer });

    /** All that counts down; the table itself is left alone. */
    function tick() {
      var view = flow.view();
      if (!view) return;
      Bande.scoreboard.render(view);
      Bande.info.render(view, aim, pointer, caption && caption(view));
      showOffer(view);
      showOwn(view);
    }

    function update() {
      var view = flow.view();
      if (!view) return;
      if (aim.follow(view.closed || view.resuming ? null : view.status)) pointer.forget();
      Bande.dom.mark("room", "club", view.status.equipment !== "classic");
      Bande.dom.mark("rules-dialog", "club", view.status.equipment !== "classic");
      Bande.dom.byId("room").setAttribute("data-game", view.status.discipline);
      redraw();
      if (showControls) showControls();
      tick();
    }

    Bande.sound.muteWith(Bande.dom.byId("mute"));
    if (document.getElementById("rules")) Bande.dom.dialogOf("rules");
    addEventListener("resize", update);
    setInterval(tick, TICK_MS);
  }

  return { start: start };
})();
