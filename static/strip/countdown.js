/** The time that is left to come back, by the server's clock. */
Bande.countdown = (function () {
  "use strict";

  var URGENT_SECONDS = 30;

  /** @param {number} seconds */
  function words(seconds) {
    if (seconds >= 3600) return Bande.page.t("{hours} h", { hours: Math.floor(seconds / 3600) });
    return Math.floor(seconds / 60) + ":" + ("0" + (seconds % 60)).slice(-2);
  }

  /** @param {HTMLElement} element */
  function update(element) {
    var left = Math.max(0, Math.ceil(Number(element.dataset.deadline) - Bande.news.now()));
    if (element.textContent !== words(left)) element.textContent = words(left);
    element.classList.toggle("urgent", left <= URGENT_SECONDS);
  }

  /** @param {number | null} deadline */
  function create(deadline) {
    if (deadline === null) return null;
    var element = Bande.dom.make("span", "strip-time");
    element.title = Bande.page.t("Time left to come back");
    element.dataset.deadline = String(deadline);
    element.setAttribute("role", "timer");
    update(element);
    return element;
  }

  function tick() {
    [].forEach.call(document.querySelectorAll(".strip-time"), update);
  }

  return { words: words, create: create, tick: tick };
})();
