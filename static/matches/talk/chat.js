/** The chat panel of templates/matches/chat.html, for any game. */
Bande.chat = (function () {
  "use strict";

  var t = Bande.page.t, byId = Bande.dom.byId, make = Bande.dom.make;
  var RETRY_MS = 3000;
  /** @type {{[code: string]: string}} */
  var PHRASES = {
    hello: t("Hello!"),
    good_luck: t("Good luck!"),
    nice: t("Nice one!"),
    close: t("So close!"),
    oops: t("Oops"),
    thanks: t("Thanks"),
    good_game: t("Good game"),
    again: t("One more?")
  };
  var pop = Bande.sound.voice([[740, 0.03, 0.14], [1110, 0.04, 0.12, 0.06]]);

  /**
   * @param {string} path Where the chat is read and written.
   * @param {(message: ChatMessage, words: string) => void} onNews Hears of each new message that is not muted.
   * @returns {Chat}
   */
  function attach(path, onNews) {
    var panel = byId("chat"), log = byId("chat-log"), toggle = byId("chat-toggle");
    var input = /** @type {HTMLInputElement} */ (byId("chat-text"));
    var mute = /** @type {HTMLInputElement} */ (byId("chat-mute"));
    /** @type {ChatState} */
    var state;
    var newest = 0, unread = 0, heardUntil = 0, sending = false;

    function refresh() {
      if (!panel.hidden) unread = 0;
      byId("unread").textContent = unread ? String(Math.min(unread, 9)) : "";
      log.classList.toggle("own-only", mute.checked);
      log.scrollTop = log.scrollHeight;
    }

    /** @param {boolean} open */
    function setOpen(open) {
      var focused = panel.contains(document.activeElement);
      panel.hidden = !open;
      toggle.setAttribute("aria-expanded", String(open));
      refresh();
      // On a phone the keyboard would hide the quick phrases.
      if (open && matchMedia("(pointer: fine)").matches) input.focus();
      else if (focused) toggle.focus();
    }

    function makeWay() {
      if (!input.value && getComputedStyle(panel).position === "fixed") setOpen(false);
    }

    /** @param {ChatMessage} message */
    function add(message) {
      if (message.number <= newest) return;
      newest = message.number;
      var own = state.login ? message.login === state.login : message.seat !== null && message.seat === state.seat;
      var words = message.text || PHRASES[message.phrase || ""] || "";
      var line = log.appendChild(make("p", own ? "own" : "", [make("b", "", [Bande.page.called(message.login)]), " ", words]));
      if (!own) Bande.flagging.add(path, line, message.number);
      if (message.at <= heardUntil) return;
      heardUntil = message.at;
      if (!own && mute.checked) return;
      onNews(message, words);
      if (own) return;
      unread++;
      pop(1);
    }

    /** @param {boolean} afresh */
    function load(afresh) {
      Bande.link.request(path + "?after=" + (afresh ? 0 : newest), null, function (reply) {
        if (reply.error === "offline") setTimeout(load, RETRY_MS, afresh);
        if (reply.error) return;
        if (afresh) {
          log.textContent = "";
          newest = 0;
        }
        reply.messages.forEach(add);
        refresh();
      });
    }

    /** @param {{text?: string, phrase?: string}} message */
    function say(message) {
      if (sending) return;
      sending = true;
      Bande.link.request(path, message, function (reply) {
        sending = false;
        if (reply.error) return Bande.dom.toast(reply.message);
        if (message.text && input.value.indexOf(message.text) === 0) {
          input.value = input.value.slice(message.text.length);
        }
        load(false);
        // A second tap must not fall on the game beneath.
        setTimeout(makeWay, Bande.taps.REST_MS);
      });
    }

    Object.keys(PHRASES).forEach(function (code) {
      byId("chat-phrases").appendChild(make("button", "", [PHRASES[code]])).onclick = function () {
        say({ phrase: code });
      };
    });
    byId("chat-form").onsubmit = function (event) {
      event.preventDefault();
      if (input.value.trim()) say({ text: input.value });
    };
    toggle.onclick = byId("chat-close").onclick = function () {
      setOpen(panel.hidden);
    };
    mute.checked = Bande.memory.recall("chat-muted") === "1";
    mute.onchange = function () {
      Bande.memory.keep("chat-muted", mute.checked ? "1" : "0");
      refresh();
    };
    // What is typed here is not meant for the game's keys.
    panel.onkeydown = function (event) {
      event.stopPropagation();
      if (event.key === "Escape") setOpen(false);
    };

    /** @param {ChatState} next */
    function show(next) {
      var last = state;
      state = next;
      heardUntil = heardUntil || next.now;
      panel.classList.toggle("listening", next.seat === null);
      var cleared = last && (next.party !== last.party || next.latest < last.latest);
      if (cleared && newest) load(true);
      else if (next.latest > newest && (!last || next.latest !== last.latest)) load(false);
    }

    return { show: show, makeWay: makeWay, open: setOpen.bind(null, true) };
  }

  return { attach: attach };
})();
