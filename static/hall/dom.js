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

  /**
   * A disc with the player's picture, or their initial in a colour that the login decides; empty for null.
   * @param {{login: string, avatar?: string | null, kind?: string} | null} player
   * @returns {HTMLElement}
   */
  function avatar(player) {
    var disc = make("span", "avatar empty");
    disc.setAttribute("aria-hidden", "true");
    if (!player) return disc;
    var sum = 0;
    for (var i = 0; i < player.login.length; i++) sum += player.login.charCodeAt(i);
    disc.className = "avatar hue-" + (sum % 8);
    var picture = player.avatar || (player.kind !== "account" && player.kind);
    if (!picture) return fill(disc, [player.login.charAt(0)]);
    var image = new Image();
    image.alt = "";
    image.src = Bande.page.settings.root + "/static/hall/avatars/" + picture + ".svg";
    return fill(disc, [image]);
  }

  /**
   * The badge that goes beside a login; null for the normal rank.
   * @param {{rank: string} | null} player
   * @returns {HTMLElement | null}
   */
  function badge(player) {
    var t = Bande.page.t;
    var name = player && { silver: t("Silver"), gold: t("Gold"), vip: t("VIP") }[player.rank];
    return player && name ? make("span", "rank " + player.rank, [name]) : null;
  }

  // These four write only what has changed, and skip an element that the page has left out.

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

  var toastTimer = 0;

  /**
   * Shows a short message that goes away by itself.
   * @param {string} message
   */
  function toast(message) {
    var element = byId("toast");
    element.textContent = message;
    clearTimeout(toastTimer);
    toastTimer = setTimeout(function () {
      element.textContent = "";
    }, 4000);
  }

  /** The dialog of this name, from templates/hall/dialogs.html. @param {string} name */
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
    byId: byId, fill: fill, make: make, avatar: avatar, badge: badge,
    text: text, show: show, mark: mark, attribute: attribute, toast: toast, dialog: dialog, dialogOf: dialogOf
  };
})();
