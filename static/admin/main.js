/** Every screen of the panel: the first wrong field in focus. */
(function () {
  "use strict";

  var wrong = /** @type {HTMLElement | null} */ (document.querySelector("[aria-invalid]"));
  if (wrong) wrong.focus();
})();
