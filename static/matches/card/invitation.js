/** The code, link and QR code on the card of someone who waits for a friend. */
Bande.invitation = (function () {
  "use strict";

  var dom = Bande.dom, root = Bande.page.settings.root;

  /** @param {string} greeting Goes with a shared link. @returns {(invite: Invitation | null) => void} */
  function attach(greeting) {
    var address = Bande.copying.offer("invite-link", dom.byId("copy"));
    dom.byId("share").hidden = !navigator.share;
    dom.byId("share").onclick = function () {
      navigator.share({ text: greeting, url: address.value }).then(null, function (error) {
        // These two mean that the player has closed the share sheet, or that it is open already.
        if (error.name !== "AbortError" && error.name !== "InvalidStateError") Bande.copying.copy(address);
      });
    };

    return function (invite) {
      dom.show("invitation", Boolean(invite));
      dom.mark("card", "inviting", invite);
      if (!invite || address.value === Bande.page.forOthers(root + invite.link)) return;
      address.value = Bande.page.forOthers(root + invite.link);
      dom.byId("invite-qr").setAttribute("src", root + invite.qr);
      dom.text("invite-code", invite.code.slice(0, 3) + " " + invite.code.slice(3));
    };
  }

  return { attach: attach };
})();
