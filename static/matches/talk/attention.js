/** Calls a player back to the game: chimes and the tab's title. */
Bande.attention = (function () {
  "use strict";

  var turnChime = Bande.sound.tune([784, 1175], 0.11), doorbell = Bande.sound.tune([988, 784, 1175], 0.16);
  var warning = Bande.sound.tune([1319, 1319, 1319], 0.09);
  var wasShort = false;
  var title = document.title;
  /** @type {string | undefined} */
  var shown;

  /**
   * What a page shows as it opens makes no sound.
   * @param {string} words What the viewer is wanted for; empty for nothing. @param {boolean} inPlay
   */
  function call(words, inPlay) {
    if (words === shown) return;
    if (words && shown !== undefined) (inPlay ? turnChime : doorbell)(1);
    shown = words;
    document.title = words ? "● " + words + " · " + title : title;
  }

  /**
   * Warns once each time that a clock runs short.
   * @param {boolean} short @param {boolean} concerned @returns {boolean} Whether it has warned just now.
   */
  function hurry(short, concerned) {
    var due = short && !wasShort && concerned;
    wasShort = short;
    if (due) warning(1);
    return due;
  }

  return { call: call, hurry: hurry, ringDoorbell: doorbell.bind(null, 1) };
})();
