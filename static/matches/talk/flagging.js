/** Reporting a message without leaving the game. The admin's page has no form for it. */
Bande.flagging = (function () {
  "use strict";

  /** @param {string} path The chat's. @param {HTMLElement} line @param {number} number The message's. */
  function add(path, line, number) {
    var form = /** @type {HTMLFormElement} */ (document.getElementById("chat-report"));
    if (!form) return;
    var flag = line.appendChild(Bande.dom.make("button", ""));

    /** @param {boolean} open */
    function setOpen(open) {
      form.hidden = !open;
      (open ? form.reason : flag).focus();
      // A second tap must not fall on what has taken the first one's place.
      Bande.taps.rest(Bande.dom.byId("chat"));
    }

    flag.title = form.title;
    flag.onclick = function () {
      form.children[0].textContent = line.textContent;
      setOpen(true);
      form.onreset = setOpen.bind(null, false);
      form.onsubmit = function (event) {
        event.preventDefault();
        Bande.link.request(path + "/report", { number: number, reason: form.reason.value }, function (reply) {
          Bande.dom.toast(reply.message);
          if (!reply.error) form.reset();
        });
      };
    };
  }

  return { add: add };
})();
