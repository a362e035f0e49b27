/** Keeps what was filled in, through a login, a reload or Back. */
Bande.planDraft = (function () {
  "use strict";

  var KEPT_MS = 3600000;

  /** @type {HTMLInputElement[]} */
  var inputs = [].slice.call(document.querySelectorAll("#plan input"));

  /** @param {HTMLInputElement} input */
  function isTicked(input) {
    return input.type === "radio" || input.type === "checkbox";
  }

  /** @param {HTMLInputElement} input */
  function key(input) {
    return isTicked(input) ? input.name + "=" + input.value : input.name;
  }

  function keep() {
    /** @type {Record<string, string | boolean>} */
    var fields = {};
    inputs.forEach(function (input) {
      fields[key(input)] = isTicked(input) ? input.checked : input.value;
    });
    Bande.memory.keep("tournament-draft", JSON.stringify({ at: Date.now(), fields: fields, more: Bande.dom.byId("more").hasAttribute("open") }));
  }

  function forget() {
    Bande.memory.keep("tournament-draft", "");
  }

  function restore() {
    var draft = JSON.parse(Bande.memory.recall("tournament-draft") || "null");
    if (!draft || Date.now() - draft.at > KEPT_MS) return forget();
    inputs.forEach(function (input) {
      var value = draft.fields[key(input)];
      // A choice that is no longer on offer leaves the default.
      if (input.type === "checkbox" || value === true) input.checked = Boolean(value);
      else if (typeof value === "string") input.value = value;
    });
    if (draft.more) Bande.dom.byId("more").setAttribute("open", "");
  }

  return { keep: keep, restore: restore, forget: forget };
})();
