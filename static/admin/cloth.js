/** Keeps the picture of a table, its colour picker and its fields in step. */
(function () {
  "use strict";

  var picker = /** @type {HTMLInputElement} */ (document.getElementById("cloth-picker"));
  if (!picker) return;
  var cloth = /** @type {HTMLInputElement} */ (Bande.dom.byId("cloth"));
  var diameter = /** @type {HTMLInputElement} */ (Bande.dom.byId("diameter"));

  /** @param {string} selector @param {string} name @param {string} value */
  function paint(selector, name, value) {
    var parts = document.querySelectorAll(selector);
    for (var i = 0; i < parts.length; i++) parts[i].setAttribute(name, value);
  }

  function preview() {
    var hex = /^\s*#?\s*([0-9a-f]{3}|[0-9a-f]{6})\s*$/i.exec(cloth.value), size = Number(diameter.value);
    if (hex) {
      picker.value = "#" + (hex[1].length === 3 ? hex[1].replace(/./g, "$&$&") : hex[1]);
      paint(".felt .cloth", "fill", picker.value);
    }
    if (size > 0 && size < 100) paint(".felt .ball", "r", String(size / 2));
  }

  cloth.addEventListener("input", preview);
  diameter.addEventListener("input", preview);
  picker.addEventListener("input", function () {
    cloth.value = picker.value;
    preview();
  });
})();
