/** The field in which a guest gives a name. It remembers the last one. */
Bande.guestName = (function () {
  "use strict";

  var KEY = "bande.name";

  function field() {
    return /** @type {HTMLInputElement | null} */ (document.getElementById("guest-name"));
  }

  /** @param {boolean} wanted A field that is not wanted is hidden, and does not hold its form up. */
  function ask(wanted) {
    var input = field();
    if (!input) return;
    input.disabled = /** @type {HTMLElement} */ (input.parentNode).hidden = !wanted;
    try {
      input.defaultValue = input.defaultValue || localStorage.getItem(KEY) || "";
    } catch (error) {
      // Storage is blocked, so the name is typed each time.
    }
  }

  /** @returns {string | undefined} Nothing for an account, or where no name was asked for. */
  function given() {
    var input = field();
    if (!input || input.disabled) return undefined;
    try {
      localStorage.setItem(KEY, input.value.trim());
    } catch (error) {
      // As above.
    }
    return input.value.trim();
  }

  return { ask: ask, given: given };
})();
