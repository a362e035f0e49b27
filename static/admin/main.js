/** Every screen of the panel: local times, the first wrong field, and no booking twice by a double click. */
(function () {
  "use strict";

  var RESUBMIT_MS = 2000;

  var times = document.querySelectorAll("time");
  for (var i = 0; i < times.length; i++) {
    times[i].title = times[i].textContent || "";
    times[i].textContent = new Date(times[i].dateTime).toLocaleString(Bande.page.settings.language, {
      year: "numeric", month: "short", day: "numeric", hour: "2-digit", minute: "2-digit"
    });
  }

  var wrong = /** @type {HTMLElement | null} */ (document.querySelector("[aria-invalid]"));
  if (wrong) wrong.focus();

  var submitted = 0;
  document.addEventListener("submit", function (event) {
    if (Date.now() - submitted < RESUBMIT_MS) event.preventDefault();
    else submitted = Date.now();
  });
})();
