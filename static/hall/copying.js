/** Makes a field easy to copy. A button marked `data-copies` names its field. */
Bande.copying = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom;

  /** @param {HTMLInputElement} field */
  function copy(field) {
    /** @param {boolean} done */
    function copied(done) {
      if (!done) return dom.toast(t("Copy the selected text."));
      dom.toast(/^https?:/.test(field.value) ? t("The link is copied.") : t("The code is copied."));
    }

    /** The clipboard's own interface is missing without HTTPS, and may be refused. */
    function copySelection() {
      field.select();
      copied(document.execCommand("copy"));
    }

    if (!navigator.clipboard) return copySelection();
    navigator.clipboard.writeText(field.value).then(copied.bind(null, true), copySelection);
  }

  /** @param {string} id The field's. @param {HTMLElement} button */
  function offer(id, button) {
    var field = /** @type {HTMLInputElement} */ (dom.byId(id));
    field.onclick = field.select;
    button.onclick = copy.bind(null, field);
    return field;
  }

  [].forEach.call(document.querySelectorAll("[data-copies]"), function (/** @type {HTMLElement} */ button) {
    offer(button.dataset.copies || "", button);
  });

  return { offer: offer, copy: copy };
})();
