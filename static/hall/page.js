/** The page's settings, its words and its time. */
Bande.page = (function () {
  "use strict";

  var block = /** @type {HTMLElement} */ (document.getElementById("page-settings"));
  /** @type {PageSettings} */
  var settings = JSON.parse(block.textContent || "");

  /**
   * Translates an English text and fills in its {placeholders}.
   * @param {string} english
   * @param {{[name: string]: string | number}} [values]
   * @returns {string}
   */
  function t(english, values) {
    return (settings.texts[english] || english).replace(/\{(\w+)\}/g, function (placeholder, name) {
      return values && name in values ? String(values[name]) : placeholder;
    });
  }

  /**
   * @param {number} value
   * @returns {string}
   */
  function number(value) {
    return value.toLocaleString(settings.language);
  }

  /** A change or a lead: +3, −3 or ±0. @param {number} value */
  function signed(value) {
    return (value > 0 ? "+" : value < 0 ? "−" : "±") + Math.abs(value);
  }

  /** A login as it is shown. A dash stands where a deleted account's stood. @param {string} [login] */
  function called(login) {
    return login && login !== "–" ? login : t("Deleted account");
  }

  /** Milliseconds for measuring spans. Unlike the date, they do not jump when the device's clock is set. */
  function elapsed() {
    return performance.now();
  }

  /** A link to hand to someone else. @param {string} path From the host's root. */
  function forOthers(path) {
    return (settings.origin || location.origin) + path;
  }

  return { settings: settings, forOthers: forOthers, t: t, elapsed: elapsed, number: number, signed: signed, called: called };
})();
