/**
 * Makes a double tap count once. Buttons rest for a moment after a press within an element marked `data-once`,
 * and when a tap has opened their dialog under the finger.
 */
Bande.taps = (function () {
  "use strict";

  /** The longest double click that systems allow by default. */
  var REST_MS = 500;
  /** @type {Element | null} */
  var dialogBefore = null;

  /** Has a button, or the worded buttons within an element, ignore presses for a moment. @param {HTMLElement} element */
  function rest(element) {
    var buttons = element.matches("button") ? [element] : element.querySelectorAll("button:not(.tool)");
    [].forEach.call(buttons, function (/** @type {HTMLElement} */ button) {
      clearTimeout(Number(button.dataset.resting));
      // Unlike `disabled`, this leaves the focus where it is.
      button.setAttribute("aria-disabled", "true");
      button.dataset.resting = String(setTimeout(function () {
        button.removeAttribute("aria-disabled");
        delete button.dataset.resting;
      }, REST_MS));
    });
  }

  addEventListener("click", function (event) {
    var button = /** @type {Element} */ (event.target).closest("button");
    var once = /** @type {HTMLElement | null} */ (button && button.closest("[data-once]"));
    dialogBefore = document.querySelector("dialog[open]");
    if (button && button.dataset.resting) {
      event.preventDefault();
      event.stopPropagation();
    } else if (once) {
      rest(once);
    }
  }, true);
  addEventListener("click", function (event) {
    var dialog = /** @type {HTMLElement | null} */ (document.querySelector("dialog[open]"));
    if (dialog && dialog !== dialogBefore && event.detail) rest(dialog);
  });

  return { REST_MS: REST_MS, rest: rest };
})();
