/** Builds elements. Strings only ever become text nodes. */
Bande.dom = (function () {
  "use strict";

  /**
   * @param {string} id
   * @returns {HTMLElement}
   */
  function byId(id) {
    var element = document.getElementById(id);
    if (!element) throw new Error("The page has no #" + id);
    return element;
  }

  /**
   * Replaces an element's content; null children are left out.
   * @param {HTMLElement} element
   * @param {(Node | string | null)[]} children
   * @returns {HTMLElement}
   */
  function fill(element, children) {
    element.textContent = "";
    children.forEach(function (child) {
      if (child === null) return;
      element.appendChild(typeof child === "string" ? document.createTextNode(child) : child);
    });
    return element;
  }

  /**
   * @param {string} tag
   * @param {string} className
   * @param {(Node | string | null)[]} [children]
   * @returns {HTMLElement}
   */
  function make(tag, className, children) {
    var element = document.createElement(tag);
    if (className) element.className = className;
    return fill(element, children || []);
  }

  // These five write only what has changed, and skip an element that the page has left out.

  /** Sets an element's text, and hides it while it has none. @param {string} id @param {string} words */
  function text(id, words) {
    var element = document.getElementById(id);
    if (element && element.textContent !== words) element.textContent = words;
    show(id, words !== "");
  }

  /** @param {string} id @param {boolean} visible */
  function show(id, visible) {
    var element = document.getElementById(id);
    if (element && element.hidden === visible) element.hidden = !visible;
  }

  /** @param {string} id @param {string} className @param {unknown} wanted */
  function mark(id, className, wanted) {
    var element = document.getElementById(id);
    if (element) element.classList.toggle(className, Boolean(wanted));
  }

  /** @param {string} id @param {string} name @param {string} value */
  function attribute(id, name, value) {
    var element = document.getElementById(id);
    if (element && element.getAttribute(name) !== value) element.setAttribute(name, value);
  }

  /** @type {{[id: string]: string}} */
  var built = {};

  /**
   * Fills an element afresh when the facts that it shows have changed. The focus stays with its id.
   * @param {string} id @param {unknown} facts @param {(element: HTMLElement) => (Node | string | null)[]} build
   */
  function rebuild(id, facts, build) {
    var key = JSON.stringify(facts), element = document.getElementById(id), focused = document.activeElement;
    if (!element || built[id] === key) return;
    built[id] = key;
    fill(element, build(element));
    var heir = focused && focused.id && document.getElementById(focused.id);
    if (heir && heir !== focused) heir.focus({ preventScroll: true });
  }

  var toastTimer = 0;

  /**
   * Shows a short message that goes away by itself.
   * @param {string} message
   */
  function toast(message) {
    var element = byId("toast"), notices = byId("page-notices"), above = document.querySelector("dialog[open]");
    // An open dialog would dim it, and hide it from screen readers.
    if (above && !above.contains(notices)) {
      above.append(notices);
      above.addEventListener("close", function () {
        document.body.append(notices);
      }, { once: true });
    }
    element.textContent = message;
    clearTimeout(toastTimer);
    toastTimer = setTimeout(function () {
      element.textContent = "";
    }, 4000);
  }

  /** The dialog of this name, from templates/matches/dialogs.html. @param {string} name */
  function dialog(name) {
    return /** @type {HTMLDialogElement} */ (byId(name + "-dialog"));
  }

  /** Has the button with this id open the dialog of the same name. @param {string} name */
  function dialogOf(name) {
    byId(name).onclick = function () {
      dialog(name).showModal();
    };
    return dialog(name);
  }

  return {
    byId: byId, fill: fill, make: make, rebuild: rebuild,
    text: text, show: show, mark: mark, attribute: attribute, toast: toast, dialog: dialog, dialogOf: dialogOf
  };
})();
