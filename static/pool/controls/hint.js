/** Shows how to play on a browser's first turn, until the player does anything at all. */
Bande.hint = (function () {
  "use strict";

  /** Where its middle may lie, as shares of the table's height. */
  var HEIGHTS = [0.76, 0.52, 0.24, 0.64, 0.4, 0.84];
  var MARGIN = 12;

  /** Where it hides the fewest balls, and never the cue ball. @param {Scene} scene @param {Balls} balls */
  function place(scene, balls) {
    var hint = Bande.dom.byId("hint"), stage = Bande.dom.byId("stage").getBoundingClientRect();
    var across = hint.offsetWidth / 2 + MARGIN, down = hint.offsetHeight / 2 + MARGIN;
    var costs = HEIGHTS.map(function (share) {
      return balls.reduce(function (cost, ball, number) {
        var at = ball && scene.toClient(ball);
        var hidden = at && Math.abs(at[0] - stage.left - stage.width / 2) < across &&
          Math.abs(at[1] - stage.top - stage.height * share) < down;
        return hidden ? cost + (number ? 1 : balls.length) : cost;
      }, 0);
    });
    hint.style.top = 100 * HEIGHTS[costs.indexOf(Math.min.apply(null, costs))] + "%";
  }

  /** @param {Scene} scene @param {Aim} aim @returns {() => void} */
  function attach(scene, aim) {
    var due = !Bande.memory.recall("hinted");

    function show() {
      var status = due && !aim.carrying && aim.status;
      Bande.dom.show("hint", Boolean(status));
      // After the table's next frame, which may change its size.
      if (status) requestAnimationFrame(place.bind(null, scene, status.balls));
    }

    ["pointerdown", "keydown", "wheel"].forEach(function (name) {
      addEventListener(name, function () {
        if (Bande.dom.byId("hint").hidden) return;
        due = false;
        Bande.memory.keep("hinted", "1");
        show();
      }, true);
    });
    return show;
  }

  return { attach: attach };
})();
