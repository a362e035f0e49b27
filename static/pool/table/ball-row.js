/** Parts of the page that hold pictures of balls. Those are painted, so only after a change. */
Bande.ballRow = (function () {
  "use strict";

  /** @type {{[id: string]: string}} */
  var built = {};

  /**
   * Fills an element afresh when the facts that it shows, or the window's size, have changed.
   * @param {string} id @param {unknown[]} facts
   * @param {(ball: (number: number) => HTMLElement) => (Node | string | null)[]} build
   */
  function fill(id, facts, build) {
    var key = JSON.stringify([facts, innerWidth, innerHeight]), element = document.getElementById(id);
    if (!element || built[id] === key) return;
    built[id] = key;
    var size = parseFloat(getComputedStyle(element).getPropertyValue("--ball"));
    Bande.dom.fill(element, build(function (number) {
      var canvas = document.createElement("canvas");
      canvas.setAttribute("role", "img");
      canvas.setAttribute("aria-label", String(number));
      Bande.ballIcon.draw(canvas, number, size);
      return canvas;
    }));
  }

  return { fill: fill };
})();
