/** Reporting a message without leaving the game. */
Bande.flagging = (function () {
  "use strict";

  /**
   * @param {string} path The chat's.
   * @returns {(line: HTMLElement, number: number) => void} Gives a message its flag.
   */
  function attach(path) {
    var form = /** @type {HTMLFormElement | null} */ (document.getElementById("chat-report"));
    return function (line, number) {
      if (form) addFlag(form, path, line, number);
    };
  }

  /** @param {HTMLFormElement} form @param {string} path @param {HTMLElement} line @param {number} number */
  function addFlag(form, path, line, number) {
    var flag = line.appendChild(Bande.dom.make("button", ""));
    flag.title = form.title;
    flag.onclick = function () {
      form.children[0].textContent = line.textContent;
      form.hidden = false;
      form.reason.focus();
      form.onreset = function () {
        form.hidden = true;
        flag.focus();
        // A second tap must not fall on a phrase.
        Bande.taps.rest(Bande.dom.byId("chat"));
      };
      form.onsubmit = function (event) {
        event.preventDefault();
        Bande.link.request(path + "/report", { number: number, reason: form.reason.value }, function (reply) {
          Bande.dom.toast(reply.message);
          if (!reply.error) form.reset();
        });
      };
    };
  }

  return { attach: attach };
})();
