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
   * A disc with the login's initial, in a colour that the login decides; an empty one for null.
   * @param {{login: string} | null} player
   * @returns {HTMLElement}
   */
  function avatar(player) {
    var disc = make("span", player ? "avatar" : "avatar empty", [player && player.login.charAt(0)]);
    disc.setAttribute("aria-hidden", "true");
    if (player) {
      var hue = 0;
      for (var i = 0; i < player.login.length; i++) hue = (hue * 37 + player.login.charCodeAt(i)) % 360;
      disc.style.setProperty("--hue", String(hue));
    }
    return disc;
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

  return { byId: byId, fill: fill, make: make, avatar: avatar, badge: badge, toast: toast };
})();
