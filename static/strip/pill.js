/**
 * The strip of a page that a game fills: one button, which opens the list. It lies on the first part marked
 * `data-berth` that shows, which is one that the player can spare. Without any, it lies in the corner.
 */
Bande.stripPill = (function () {
  "use strict";

  var SIZE = 44;
  /** From these widths on, the pill has room for its count, for words, and beside what it lies on. */
  var MEDIUM = 96, WIDE = 170, SHARED = 450;

  var dom = Bande.dom, pill = dom.byId("strip-pill");
  /** @type {HTMLElement[]} */
  var berths = [].slice.call(document.querySelectorAll("[data-berth]"));

  function place() {
    var berth = berths.filter(function (part) {
      return part.offsetWidth > 1;
    })[0];
    var box = berth && berth.getBoundingClientRect(), width = box ? Math.max(SIZE, box.width) : SIZE;
    // Only a very wide berth can be shared. Of any other, scraps would peep out.
    var shared = width >= SHARED;
    berths.forEach(function (part) {
      part.classList.toggle("berthed", part === berth && !shared && !pill.hidden);
    });
    pill.dataset.size = width >= WIDE ? "wide" : width >= MEDIUM ? "medium" : "narrow";
    pill.style.maxWidth = (shared ? width / 1.5 : width) + "px";
    if (!box) return;
    // Above a berth there is only a narrow gap.
    var top = box.top + Math.max((box.height - SIZE) / 2, -4);
    pill.style.top = Math.max(0, Math.min(top, innerHeight - SIZE)) + "px";
    pill.style.left = box.left + (shared ? width - pill.offsetWidth : 0) + "px";
  }

  /** @param {Call[]} calls The most urgent first. @param {Challenge[]} challenges @param {number} count */
  function show(calls, challenges, count) {
    var first = calls[0], asked = challenges[0];
    var news = !asked ? Bande.page.t("News") : asked.sent ? Bande.page.t("Waiting") : asked.title + " · " + asked.from;
    pill.classList.toggle("asking", calls.some(function (call) { return call.answer; }));
    dom.rebuild("strip-summary", [first, news, count], function () {
      return [
        dom.make("b", "", [!first ? news : first.answer === undefined ? first.name : first.state]), " ",
        first ? Bande.countdown.create(first.deadline) : null, " ",
        count > 1 ? dom.make("small", "", [first ? "+" + (count - 1) : String(count)]) : null
      ];
    });
  }

  // A click leaves the focus with the game, or its Enter would open the list again afterwards.
  pill.onmousedown = function (event) {
    event.preventDefault();
  };
  addEventListener("resize", place);

  return { show: show, place: place };
})();
