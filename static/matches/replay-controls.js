/** The buttons and keys that step through a game: first, back, forward and last. */
Bande.replayControls = (function () {
  "use strict";

  /** @type {Record<string, string>} */
  var KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };

  /**
   * @param {Record<string, () => void>} commands Each is also given to the button that has its name as id, if any.
   * @param {Record<string, string>} [ownKeys] The commands that further keys stand for.
   */
  function attach(commands, ownKeys) {
    Object.keys(commands).forEach(function (name) {
      var button = document.getElementById(name);
      if (!button) return;
      button.onclick = function (event) {
        commands[name]();
        // Otherwise Space, meant to play, would press the button again.
        if (button && event.detail) button.blur();
      };
    });
    document.addEventListener("keydown", function (event) {
      var command = commands[KEYS[event.key] || (ownKeys || {})[event.key]];
      var others = "dialog, input:not([type=range])" + (event.key === " " ? ", button" : "");
      var taken = event.defaultPrevented || /** @type {Element} */ (event.target).closest(others);
      if (!command || taken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      command();
    });
  }

  return { attach: attach };
})();
