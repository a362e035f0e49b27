/** The field in which a guest gives a name. It remembers the last one. */
Bande.guestName = (function () {
  "use strict";

  /** @param {string} [id] Where a page has several. */
  function field(id) {
    return /** @type {HTMLInputElement | null} */ (document.getElementById(id || "guest-name"));
  }

  /** @param {boolean} wanted A field that is not wanted is hidden, and does not hold its form up. @param {string} [id] */
  function ask(wanted, id) {
    var input = field(id);
    if (!input) return;
    input.disabled = /** @type {HTMLElement} */ (input.parentNode).hidden = !wanted;
    input.defaultValue = input.defaultValue || Bande.memory.recall("name");
  }

  /** @param {string} [id] @returns {string | undefined} Nothing for an account, or where no name was asked for. */
  function given(id) {
    var input = field(id);
    if (!input || input.disabled) return undefined;
    Bande.memory.keep("name", input.value.trim());
    return input.value.trim();
  }

  return { ask: ask, given: given };
})();
