/**
 * Makes a double tap count once. Buttons rest for a moment after a press within an element marked `data-once`,
 * and when a tap has opened their dialog. Where a tap sends a form, brings up another page, or opens or closes
 * a dialog, an unseen shield takes the second one.
 */
Bande.taps = (function () {
  "use strict";

  /** The longest double click that systems allow by default. */
  var REST_MS = 500;
  var GLANCE_MS = 300, SLOW_PAGE_MS = 3000;
  var KEY = "bande.tap";

  var shield = Bande.dom.make("div", ""), shieldTimer = 0;
  var last = { at: 0, x: 0, y: 0 };

  /** Has a button, or the worded buttons within an element, ignore presses for a moment. @param {HTMLElement} element */
  function rest(element) {
    var buttons = element.matches("button") ? [element] : element.querySelectorAll("button:not(.tool)");
    [].forEach.call(buttons, function (/** @type {HTMLElement} */ button) {
      clearTimeout(Number(button.dataset.resting));
      // Unlike `disabled`, this leaves the focus where it is.
      button.setAttribute("aria-disabled", "true");
      button.dataset.resting = String(setTimeout(function () {
        button.removeAttribute("aria-disabled");
        delete button.dataset.resting;
      }, REST_MS));
    });
  }

  /** Covers the place of the last tap, for as long as a second one would belong to it. */
  function cover() {
    var left = last.at + REST_MS - Date.now();
    if (!(left > 0 && left <= REST_MS)) return shield.remove();
    // Outside a modal dialog it would be inert, and only a popover lies above one.
    var dialog = /** @type {HTMLElement | null} */ (document.querySelector("dialog[open]:focus-within") || document.querySelector("dialog[open]"));
    if (dialog && dialog !== shield.parentNode) rest(dialog);
    (dialog || document.body).appendChild(shield);
    shield.style.left = last.x + "px";
    shield.style.top = last.y + "px";
    if (shield.showPopover) shield.showPopover();
    clearTimeout(shieldTimer);
    shieldTimer = setTimeout(function () { shield.remove(); }, left);
  }

  /** @param {MouseEvent} event */
  function note(event) {
    last = { at: Date.now(), x: event.clientX, y: event.clientY };
    try {
      sessionStorage.setItem(KEY, JSON.stringify(last));
    } catch (blocked) {
      // The next page goes without a shield.
    }
  }

  addEventListener("click", function (event) {
    var button = /** @type {Element} */ (event.target).closest("button");
    var once = /** @type {HTMLElement | null} */ (button && button.closest("[data-once]"));
    if (event.target === shield || (button && button.dataset.resting)) {
      event.preventDefault();
      return event.stopPropagation();
    }
    if (event.detail) note(event);
    if (once) rest(once);
  }, true);
  // The hall would carry the form out once, but the page that tells of it might be the one that is dropped.
  addEventListener("submit", function (event) {
    if (/** @type {Element} */ (event.target).getAttribute("method") === "post") cover();
  });
  shield.id = "shield";
  shield.setAttribute("popover", "manual");
  // The focus stays where it is, and no word is selected.
  shield.onmousedown = function (event) { event.preventDefault(); };
  [].forEach.call(document.querySelectorAll("dialog"), function (dialog) {
    new MutationObserver(cover).observe(dialog, { attributeFilter: ["open"] });
  });
  try {
    last = JSON.parse(sessionStorage.getItem(KEY) || "");
    sessionStorage.removeItem(KEY);
    // A tap on a page that has only just come was meant for the one before.
    if (Date.now() - last.at < SLOW_PAGE_MS) last.at = Math.max(last.at, Date.now() + GLANCE_MS - REST_MS);
    cover();
  } catch (none) {
    // No tap has led here.
  }

  return { REST_MS: REST_MS, rest: rest, cover: cover };
})();
