/** The field in which a guest gives a name. It remembers the last one. */
Bande.guestName = (function () {
  "use strict";

  function field() {
    return /** @type {HTMLInputElement | null} */ (document.getElementById("guest-name"));
  }

  /** @param {boolean} wanted A field that is not wanted is hidden, and does not hold its form up. */
  function ask(wanted) {
    var input = field();
    if (!input) return;
    input.disabled = /** @type {HTMLElement} */ (input.parentNode).hidden = !wanted;
    input.defaultValue = input.defaultValue || Bande.memory.recall("name");
  }

  /** @returns {string | undefined} Nothing for an account, or where no name was asked for. */
  function given() {
    var input = field();
    if (!input || input.disabled) return undefined;
    Bande.memory.keep("name", input.value.trim());
    return input.value.trim();
  }

  return { ask: ask, given: given };
})();
