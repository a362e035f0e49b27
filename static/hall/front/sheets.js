/** The dialogs that set up a game. An open one has an entry in the history, so that Back closes it. */
Bande.sheets = (function () {
  "use strict";

  var dom = Bande.dom, steppingBack = false, leaving = false;

  function shown() {
    return /** @type {HTMLDialogElement | null} */ (document.querySelector(".setup[open]"));
  }

  function hasEntry() {
    return Boolean(history.state && history.state.sheet);
  }

  function matchHistory() {
    if (steppingBack || leaving || Boolean(shown()) === hasEntry()) return;
    steppingBack = hasEntry();
    if (steppingBack) history.back();
    else history.pushState({ sheet: true }, "");
  }

  function close() {
    var sheet = shown();
    if (sheet) sheet.close();
  }

  /** @param {string} name */
  function open(name) {
    leaving = false;
    dom.text(name + "-error", "");
    dom.byId(name + "-submit").removeAttribute("disabled");
    dom.dialog(name).showModal();
    matchHistory();
  }

  /** The next page takes the sheet's entry, so that one Back returns to the front page. @param {string} address */
  function leaveFor(address) {
    leaving = true;
    if (hasEntry()) location.replace(address);
    else location.assign(address);
  }

  /**
   * Asks for a table or a room, and goes there. A refusal is shown in the sheet.
   * @param {string} name @param {string} path @param {object} body @param {(reply: any) => string} page
   */
  function send(name, path, body, page) {
    var button = /** @type {HTMLButtonElement} */ (dom.byId(name + "-submit"));
    button.disabled = true;
    Bande.link.request(path, body, function (reply) {
      if (!reply.error) return leaveFor(Bande.page.settings.root + page(reply));
      button.disabled = false;
      button.focus();
      dom.text(name + "-error", reply.message);
    });
  }

  [].forEach.call(document.querySelectorAll(".setup"), function (/** @type {HTMLDialogElement} */ sheet) {
    var pressedOutside = false;
    sheet.addEventListener("close", matchHistory);
    sheet.addEventListener("pointerdown", function (event) {
      pressedOutside = event.target === sheet;
    });
    sheet.addEventListener("click", function (event) {
      var target = /** @type {Element} */ (event.target), link = target.closest("a");
      if ((pressedOutside && target === sheet) || target.closest(".setup-head button")) return close();
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      leaveFor(link.href);
    });
  });
  addEventListener("popstate", function () {
    if (!steppingBack && !hasEntry()) close();
    steppingBack = leaving = false;
    matchHistory();
  });
  // A reload or Back can land on the entry of a sheet that is no longer open.
  addEventListener("pageshow", function (event) {
    if (event.persisted) close();
    leaving = false;
    matchHistory();
  });

  return { open: open, send: send, leaveFor: leaveFor };
})();
