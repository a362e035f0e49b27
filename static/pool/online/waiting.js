/** What the card offers someone who sits alone: the invitation, or other ways to a game. */
Bande.waiting = (function () {
  "use strict";

  var t = Bande.page.t, byId = Bande.dom.byId, root = Bande.page.settings.root;

  /** @returns {(status: PoolStatus, alone: boolean) => void} */
  function attach() {
    var address = /** @type {HTMLInputElement} */ (byId("invite-link"));
    var tableId = 0, moving = false;

    /** @param {string} action @param {object} body */
    function move(action, body) {
      if (moving) return;
      moving = true;
      Bande.link.request("/api/pool/" + action, body, function (reply) {
        moving = false;
        if (reply.error) return Bande.dom.toast(reply.message);
        var go = location.assign.bind(location, root + "/pool/" + reply.id);
        // The server would hold this seat, and whoever came would sit down opposite nobody.
        if (reply.kind === "computer") Bande.link.request("/api/pool/" + tableId + "/leave", {}, go);
        else go();
      });
    }

    /** @param {boolean} done */
    function copied(done) {
      Bande.dom.toast(done ? t("The link is copied.") : t("Copy the selected link."));
    }

    /** The clipboard's own interface is missing without HTTPS, and may be refused. */
    function copySelection() {
      address.select();
      copied(document.execCommand("copy"));
    }

    byId("invite-friend").onclick = function () {
      move("invite", { table: tableId });
    };
    [1, 2, 3].forEach(function (level) {
      byId("computer-" + level).onclick = function () {
        move("computer", { level: level });
      };
    });
    address.onclick = address.select;
    byId("copy").onclick = function () {
      if (!navigator.clipboard) return copySelection();
      navigator.clipboard.writeText(address.value).then(copied.bind(null, true), copySelection);
    };
    byId("share").hidden = !navigator.share;
    byId("share").onclick = function () {
      // Closing the share sheet counts as a failure, and needs no answer.
      navigator.share({ text: t("Play a game of pool with me!"), url: address.value }).then(null, Boolean);
    };

    return function (status, alone) {
      var invite = alone && status.invite;
      tableId = status.id;
      Bande.parts.show("meanwhile", alone && status.kind === "public");
      Bande.parts.show("invitation", Boolean(invite));
      Bande.parts.mark("card", "inviting", invite);
      if (!invite || address.value === location.origin + root + invite.link) return;
      address.value = location.origin + root + invite.link;
      byId("invite-qr").setAttribute("src", root + invite.qr);
      Bande.parts.text("invite-code", invite.code.slice(0, 3) + " " + invite.code.slice(3));
    };
  }

  return { attach: attach };
})();
