/** Every screen of the panel: the first wrong field in focus, and no booking twice by a double click. */
(function () {
  "use strict";

  var RESUBMIT_MS = 2000;

  var wrong = /** @type {HTMLElement | null} */ (document.querySelector("[aria-invalid]"));
  if (wrong) wrong.focus();

  var submitted = 0;
  document.addEventListener("submit", function (event) {
    if (Date.now() - submitted < RESUBMIT_MS) event.preventDefault();
    else submitted = Date.now();
  });
})();
