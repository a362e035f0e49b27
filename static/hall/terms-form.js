/** A form that asks for a game's terms. `data-if` on a part lists the choices for which it is asked. */
Bande.termsForm = (function () {
  "use strict";

  /** @param {HTMLFormElement} form @param {string[]} choices */
  function adjust(form, choices) {
    [].forEach.call(form.querySelectorAll("[data-if]"), function (/** @type {HTMLFieldSetElement} */ part) {
      part.hidden = part.disabled = !String(part.getAttribute("data-if")).split(" ").some(function (choice) {
        return choices.indexOf(choice) >= 0;
      });
    });
  }

  /** A name counts up to its dot, and a value in braces holds terms of its own. @param {HTMLFormElement} form */
  function read(form) {
    /** @type {Record<string, unknown>} */
    var terms = {};
    [].forEach.call(form.querySelectorAll(":enabled:is(:checked, [type=number])"), function (/** @type {HTMLInputElement} */ input) {
      var value = input.value, name = input.name.split(".")[0], own = value.charAt(0) === "{" && JSON.parse(value);
      if (own) for (name in own) terms[name] = own[name];
      else terms[name] = input.type === "checkbox" || (isNaN(Number(value)) ? value : Number(value));
    });
    return terms;
  }

  return { adjust: adjust, read: read };
})();
