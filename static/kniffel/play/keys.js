/** The keyboard's short cuts. Each presses or reaches a button that is on the page. */
(function () {
  "use strict";

  /** @type {{[key: string]: string}} */
  var BUTTONS = { r: "roll", h: "hint", 1: "die-0", 2: "die-1", 3: "die-2", 4: "die-3", 5: "die-4" };

  /** @param {number} step @returns {boolean} Whether there was a field to go to. */
  function moveAmongFields(step) {
    /** @type {HTMLElement[]} */
    var fields = [].slice.call(document.querySelectorAll("[data-field]"));
    if (!fields.length) return false;
    var from = fields.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    fields[(Math.max(from, step > 0 ? -1 : 0) + step + fields.length) % fields.length].focus();
    return true;
  }

  document.addEventListener("keydown", function (event) {
    var typing = /** @type {Element} */ (event.target).closest("input, dialog");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    var step = { ArrowDown: 1, ArrowUp: -1 }[event.key], button = BUTTONS[event.key.toLowerCase()];
    if (step && moveAmongFields(step)) event.preventDefault();
    // eslint-disable-next-line es-x/no-string-prototype-repeat -- A key that is kept down, not a string.
    if (button && !event.repeat) Bande.dom.byId(button).click();
  });
})();
