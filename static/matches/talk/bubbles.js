/** Speech bubbles. They lie on the speaker's card, beside the picture, and so never on the table. */
Bande.bubbles = (function () {
  "use strict";

  var byId = Bande.dom.byId;
  var GAP = 7, BUBBLE_MS = 3500, MS_PER_CHARACTER = 40;
  /** @type {{[seat: string]: {login: string, words: string, until: number}}} By seat, for names may repeat. */
  var said = {};

  /** @param {ChatMessage} message @param {string} words */
  function hear(message, words) {
    var until = Bande.page.elapsed() + BUBBLE_MS + MS_PER_CHARACTER * words.length;
    if (message.seat !== null) said[message.seat] = { login: message.login, words: words, until: until };
  }

  /**
   * Empty once there has been time to read them, or the seat has changed hands.
   * @param {({login: string} | null)[]} seats @param {number} seat
   */
  function lastWords(seats, seat) {
    var player = seats[seat], line = said[seat];
    return player && line && line.login === player.login && line.until > Bande.page.elapsed() ? line.words : "";
  }

  /** Below a card that is too narrow to lie on. @param {HTMLElement} bubble @param {DOMRect} box */
  function hang(bubble, box) {
    bubble.classList.add("hanging");
    var middle = (box.left + box.right) / 2, width = bubble.offsetWidth;
    var left = Math.max(GAP, Math.min(middle - width / 2, innerWidth - width - GAP));
    bubble.style.left = left + "px";
    bubble.style.top = box.bottom + GAP + "px";
    bubble.style.setProperty("--tip", middle - left + "px");
  }

  /** @type {(seat: number, words: string, onClick: () => void) => void} Empty words hide the bubble. */
  function show(seat, words, onClick) {
    var bubble = byId("bubble-" + seat);
    Bande.dom.text("said-" + seat, words);
    Bande.dom.show(bubble.id, words !== "");
    if (!words) return;
    var card = byId("seat-" + seat), picture = card.querySelector(".avatar");
    if (!picture) return;
    bubble.onclick = onClick;
    if (card.hasAttribute("data-narrow")) return hang(bubble, card.getBoundingClientRect());
    // A card may keep its bubble to one part of itself, and so clear of a clock.
    var box = (picture.closest("[data-bubble]") || card).getBoundingClientRect();
    var face = picture.getBoundingClientRect();
    var mirrored = face.left - box.left > box.right - face.right, style = bubble.style;
    bubble.classList.toggle("mirrored", mirrored);
    style.left = mirrored ? "" : face.right + GAP + "px";
    style.right = mirrored ? innerWidth - face.left + GAP + "px" : "";
    style.maxWidth = (mirrored ? face.left - box.left : box.right - face.right) - GAP + "px";
    style.top = (face.top + face.bottom) / 2 + "px";
  }

  return { hear: hear, lastWords: lastWords, show: show };
})();
