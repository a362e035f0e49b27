/** Parts of the page that hold pictures of balls. Those are painted, so only after a change. */
Bande.ballRow = (function () {
  "use strict";

  /**
   * Fills an element afresh when the facts that it shows, or the window's size, have changed.
   * @param {string} id @param {unknown[]} facts
   * @param {(ball: (number: number, plain?: boolean) => HTMLElement) => (Node | string | null)[]} build
   */
  function fill(id, facts, build) {
    Bande.dom.rebuild(id, [facts, innerWidth, innerHeight], function (element) {
      var size = parseFloat(getComputedStyle(element).getPropertyValue("--ball"));
      return build(function (number, plain) {
        var canvas = document.createElement("canvas");
        canvas.setAttribute("role", "img");
        canvas.setAttribute("aria-label", plain ? Bande.words.colour(number) : String(number));
        Bande.ballIcon.draw(canvas, number, size, plain);
        return canvas;
      });
    });
  }

  return { fill: fill };
})();
