/** The code, link and QR code on the card of someone who waits for a friend. */
Bande.invitation = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom, root = Bande.page.settings.root;

  /** @param {boolean} done */
  function copied(done) {
    dom.toast(done ? t("The link is copied.") : t("Copy the selected link."));
  }

  /** @param {HTMLInputElement} address */
  function copy(address) {
    /** The clipboard's own interface is missing without HTTPS, and may be refused. */
    function copySelection() {
      address.select();
      copied(document.execCommand("copy"));
    }

    if (!navigator.clipboard) return copySelection();
    navigator.clipboard.writeText(address.value).then(copied.bind(null, true), copySelection);
  }

  /** Makes a link easy to copy. @param {string} field The id of its field. @param {string} button That of its button. */
  function offer(field, button) {
    var address = /** @type {HTMLInputElement} */ (dom.byId(field));
    address.onclick = address.select;
    dom.byId(button).onclick = copy.bind(null, address);
    return address;
  }

  /** @param {string} greeting Goes with a shared link. @returns {(invite: Invitation | null) => void} */
  function attach(greeting) {
    var address = offer("invite-link", "copy");
    dom.byId("share").hidden = !navigator.share;
    dom.byId("share").onclick = function () {
      // Closing the share sheet counts as a failure, and needs no answer.
      navigator.share({ text: greeting, url: address.value }).then(null, Boolean);
    };

    return function (invite) {
      dom.show("invitation", Boolean(invite));
      dom.mark("card", "inviting", invite);
      if (!invite || address.value === location.origin + root + invite.link) return;
      address.value = location.origin + root + invite.link;
      dom.byId("invite-qr").setAttribute("src", root + invite.qr);
      dom.text("invite-code", invite.code.slice(0, 3) + " " + invite.code.slice(3));
    };
  }

  return { attach: attach, offer: offer };
})();
