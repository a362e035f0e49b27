/** Draws a goal over the table: rings for the cue ball, and each pocket with the ball that it waits for. */
Bande.goalMarks = (function () {
  "use strict";

  /** @param {Scene} scene @param {TableGeometry} table @param {TrainingGoal} goal */
  function show(scene, table, goal) {
    var box = Bande.dom.byId("stage").getBoundingClientRect(), zone = goal.zone;

    /** @param {HTMLElement} element @param {Point} at @param {number} radius */
    function placed(element, at, radius) {
      var centre = scene.toClient(at);
      element.style.setProperty("--size", scene.toClientLength(2 * radius) + "px");
      element.style.translate = centre[0] - box.left + "px " + (centre[1] - box.top) + "px";
      return element;
    }

    /** Cuts what lies on it off at the cushions. @param {(HTMLElement | null)[]} rings */
    function cloth(rings) {
      var element = Bande.dom.make("div", "on-cloth", rings);
      var a = scene.toClient([table.left, table.top]), b = scene.toClient([table.right, table.bottom]);
      element.style.clipPath = "inset(" + [
        Math.min(a[1], b[1]) - box.top, box.right - Math.max(a[0], b[0]),
        box.bottom - Math.max(a[1], b[1]), Math.min(a[0], b[0]) - box.left
      ].join("px ") + "px)";
      return element;
    }

    Bande.dom.rebuild("marks", [goal, box, scene.toClient([0, 0]), scene.toClient([1, 1])], function () {
      var rings = (zone ? zone.radii : []).map(function (radius) {
        return zone && placed(Bande.dom.make("span", "zone"), zone.at, radius);
      });
      return goal.pots.map(function (pot) {
        var pocket = pot[1] === null ? null : table.pockets[pot[1]];
        return pocket && placed(Bande.dom.make("b", "pocket", [String(pot[0])]), pocket.hole, pocket.radius);
      }).concat(cloth(rings));
    });
  }

  return { show: show };
})();
