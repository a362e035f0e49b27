/** Five cubes on the felt. They tumble to the faces that the server has rolled. */
Bande.kniffelDice = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom;
  var TUMBLE_MS = 750;
  /** The turns about x and y, in degrees, that bring each face to the front. */
  var TURNS = [[0, 0], [0, -90], [-90, 0], [90, 0], [0, 90], [0, 180]];
  var knock = Bande.sound.voice([[1900, 0.006, 0.3, 0, 1], [820, 0.012, 0.25], [190, 0.025, 0.3]]);
  var landsAt = 0;

  /** @param {number} index */
  function build(index) {
    var sides = ["core", "core", "core", "face f1", "face f2", "face f3", "face f4", "face f5", "face f6"];
    var cube = dom.make("span", "cube", sides.map(function (side) {
      return dom.make("i", side);
    }));
    var button = dom.make("button", "die", [dom.make("span", "hop", [cube])]);
    button.id = "die-" + index;
    button.setAttribute("aria-keyshortcuts", String(index + 1));
    button.setAttribute("data-held", t("Held"));
    dom.byId("dice").appendChild(button);
    return { button: button, cube: cube, spun: false };
  }

  var dice = [0, 1, 2, 3, 4].map(build);

  /** @param {number} index @param {number} face @param {boolean} thrown */
  function turn(index, face, thrown) {
    var die = dice[index], delay = Math.random() * 0.1;
    // Whole turns, added and taken away by turns, make a die tumble even to the face that it had.
    if (thrown) die.spun = !die.spun;
    var x = TURNS[face - 1][0] + (die.spun ? 720 : 0), y = TURNS[face - 1][1] + (die.spun ? 360 : 0);
    die.cube.style.transform = "rotateX(" + x + "deg) rotateY(" + y + "deg)";
    die.button.style.setProperty("--luck", String(Math.random() * 2 - 1));
    die.button.style.setProperty("--delay", delay + "s");
    if (!thrown) return;
    die.button.classList.add("thrown");
    die.button.onanimationend = function () {
      die.button.classList.remove("thrown");
    };
    [0.24, 0.46, 0.6].forEach(function (seconds, bounce) {
      knock(0.7 / (bounce + 1), seconds + delay);
    });
  }

  /** @param {number[]} faces @param {number[]} held @param {boolean} seen Whether the viewer was there for the roll. */
  function land(faces, held, seen) {
    faces.forEach(function (face, index) {
      turn(index, face, seen && held.indexOf(index) < 0);
    });
    if (seen && !matchMedia("(prefers-reduced-motion: reduce)").matches) landsAt = Bande.page.elapsed() + TUMBLE_MS;
  }

  /** @param {number[] | null} faces @param {number[]} held @param {boolean} holdable */
  function show(faces, held, holdable) {
    dom.mark("dice", "idle", !faces);
    dom.mark("room", "tumbling", Bande.page.elapsed() < landsAt);
    dice.forEach(function (die, index) {
      var label = faces ? t("Die {number}: {face}", { number: index + 1, face: faces[index] }) : t("Not rolled yet");
      dom.attribute(die.button.id, "aria-label", label);
      dom.attribute(die.button.id, "aria-pressed", String(held.indexOf(index) >= 0));
      dom.attribute(die.button.id, "aria-disabled", String(!holdable));
    });
  }

  /** @param {(index: number) => void} listener */
  function onTap(listener) {
    dice.forEach(function (die, index) {
      die.button.onclick = listener.bind(null, index);
    });
  }

  land([1, 2, 3, 4, 5], [], false);
  return { land: land, show: show, onTap: onTap };
})();
