/** Wires the table page together. */
(function () {
  "use strict";

  var TICK_MS = 250;

  var page = Bande.page.settings.page, byId = Bande.dom.byId;
  var scene = Bande.scene.create(/** @type {HTMLCanvasElement} */ (byId("table")));
  var flow = Bande.flow.create(function (listener) {
    return Bande.link.open({
      base: page.base,
      onStatus: listener.onStatus,
      onLive: listener.onLive,
      onEnd: listener.onEnd
    });
  }, update);
  var aim = Bande.aiming.create(flow, update);
  var pointer = Bande.pointer.attach(byId("stage"), scene, aim);
  var redraw = Bande.stage.create(scene, flow, aim);
  var showSpin = Bande.spin.attach(aim);
  var showSeating = Bande.seating.attach(flow, page);

  /** All that counts down; the table itself is left alone. */
  function tick() {
    var view = flow.view();
    if (!view) return;
    Bande.scoreboard.render(view);
    Bande.info.render(view, aim, pointer.touching());
    showSeating(view);
  }

  function update() {
    var view = flow.view();
    if (!view) return;
    if (aim.follow(view.closed ? null : view.status)) pointer.forget();
    byId("stage").classList.toggle("aiming", Boolean(aim.status));
    byId("stage").classList.toggle("carrying", aim.carrying);
    showSpin();
    tick();
    redraw();
  }

  byId("rules").addEventListener("click", function () {
    /** @type {HTMLDialogElement} */ (byId("rules-dialog")).showModal();
  });
  addEventListener("resize", update);
  setInterval(tick, TICK_MS);
})();
